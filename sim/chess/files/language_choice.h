// Finds out what the letters in a game's moves mean, by reading the game in one way after another.
//
// The whole game must be legal. Standard letter case comes before any case, and within each,
// English before the other languages. If two of those give different games, the game is refused.
#pragma once

#include "chess_readers.h"

struct game_text {
    const struct chess_reader *reader;
    struct span bytes; // not yet decoded
    size_t line;       // the first
};

// `named` is the language that the user has named, or NULL. On success `game` is overwritten, and
// its warning says what was assumed. `line` becomes the one to blame for that or for the problem.
bool language_choice_read(const struct game_text *text, const struct chess_language *named,
                          struct chess_game *game, size_t *line, struct problem *problem);
