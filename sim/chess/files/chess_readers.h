// What chess_file.c needs from each format: how to tell its games apart, and how to read one.
#pragma once

#include "chess_game.h"
#include "chess_source.h"

struct chess_reader {
    const char *noun;     // what a file holds several of
    const char *encoding; // of text that is not Unicode

    // Moves the source to the next game and shows its text, which is empty if there is none.
    bool (*find)(struct chess_source *source, struct span *text, struct problem *problem);

    // Reads that text, now UTF-8, into a game from chess_game_start(). `line` comes as the number
    // of its first line; it leaves as the line to blame for a failure or a warning.
    bool (*read)(struct span text, size_t *line, struct chess_game *game, struct problem *problem);
};

extern const struct chess_reader pgn_reader;
extern const struct chess_reader epd_reader;
extern const struct chess_reader chx_reader;
