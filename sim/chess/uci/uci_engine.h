// The engine's side of UCI: the commands that are carried out one after the other.
// uci_session.h decides when.
#pragma once

#include "uci_search.h"

struct uci_engine {
    struct uci_search search;
    bool has_position; // false after a bad `position`: the GUI means some other one
    void *hash;
    size_t hash_bytes; // 0 while it has the device's table
};

void uci_engine_init(struct uci_engine *engine, FILE *out);
void uci_engine_free(struct uci_engine *engine);

// One for each command. `arguments` is the rest of its line, which they overwrite.
typedef bool uci_handler(struct uci_engine *engine, char **arguments, struct problem *problem);
uci_handler uci_identify, uci_set_option, uci_new_game, uci_set_position;

// For a line with no command. `arguments` is its first word.
uci_handler uci_ignore_command;

// Only sets up `search`, for uci_search_run().
uci_handler uci_prepare_go;
