// A UCI engine as a child process. If it dies, the program ends with a message.
#pragma once

#include "child_process.h"
#include "options.h"
#include "position.h"

struct uci_player {
    const char *command;      // for the shell
    struct word_list options; // each NAME=VALUE
    const char *limits;       // what follows `go`
};

struct uci_client {
    const struct uci_player *player;
    struct child_process engine;
    char *line;
    size_t capacity;
};

struct uci_answer {
    chess_move move; // legal: any other ends the program
    int score;       // the last one printed; a mate counts as 100 pawns
};

// Not to be called while other threads run: they would inherit its pipes.
void uci_client_start(struct uci_client *client, const struct uci_player *player);
void uci_client_end(struct uci_client *client);

void uci_client_new_game(struct uci_client *client);

// `setup` is the `position` command that leads to the position.
struct uci_answer uci_client_ask(struct uci_client *client, const char *setup,
                                 const struct position *position);
