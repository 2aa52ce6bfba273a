// Key names and moves, as `keys`, `move`, `press` and `release` give them, turned into keys.
// Letter case and extra spaces do not matter.
#pragma once

#include "board_input.h"
#include "json_values.h"

struct key_list {
    enum pad_key *keys; // the caller frees it, also after a failure
    size_t count;
    size_t capacity;
};

// "MENU B2 A1"
bool key_words_read_keys(const struct json_reader *reader, const cJSON *node,
                         struct key_list *list);

// "e2e4 e7e8n", each move with its EN
bool key_words_read_moves(const struct json_reader *reader, const cJSON *node,
                          struct key_list *list);
