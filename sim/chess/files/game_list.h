// A list of games to choose from, with a search. chess_index.h fills one from a file; any other
// games are added one by one. Start with `struct game_list list = {0}`.
//
// Games are numbered from 1, in the order in which they were added.
#pragma once

#include "chess_game.h"

#include <stdint.h>

#define GAME_LIST_LIMIT 2000000
#define GAME_LIST_FIELD_LIMIT 100 // bytes; a longer text is cut

enum game_field {
    GAME_WHITE,
    GAME_BLACK,
    GAME_DATE,   // "1997.05.11", or as much of that as is known: "1997"
    GAME_RESULT, // "1-0", "0-1", "1/2-1/2" or "*"
    GAME_EVENT,
    GAME_SITE,
    GAME_ECO,
    GAME_OPENING,
    GAME_CAPTION, // only where no player is named: a title, or the start of the text
    GAME_FIELD_COUNT,
};

// Each field is valid UTF-8 on one line, and "" if it is unknown.
struct game_row {
    const char *fields[GAME_FIELD_COUNT];
};

struct game_list {
    size_t count;
    size_t *matches; // the numbers of the games that the search finds, in order
    size_t match_count;

    // The rest is private.
    size_t match_capacity;
    struct text_buffer fields; // of all games, each with its NUL
    size_t *starts;            // of each game's
    size_t start_capacity;
    struct text_buffer query; // folded
};

void game_list_free(struct game_list *list);

// The name of the PGN tag that a field comes from, or NULL.
const char *game_field_tag(enum game_field field);

// The fields are UTF-8. Both are false once the list is at its limit.
bool game_list_add(struct game_list *list, const struct span fields[GAME_FIELD_COUNT]);
bool game_list_add_game(struct game_list *list, const struct chess_game *game);

// The texts are good until the next game is added.
struct game_row game_list_row(const struct game_list *list, size_t number);

// Finds the games that have each word of the query in some field, whatever its letter case and
// accents. A number also finds the game of that number, and `#101` only that one. An empty query
// finds all. Games that are added later are searched as they come.
void game_list_search(struct game_list *list, const char *query);
