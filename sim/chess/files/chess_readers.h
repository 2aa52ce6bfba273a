// What chess_file.c needs from each format: how to tell its games apart, and how to read one.
#pragma once

#include "chess_game.h"
#include "encoding.h"

// Names the language of a PGN game's moves. It is not exported, since the export is in English.
#define PIECE_LETTERS_TAG "PieceLetters"

struct chess_reader {
    const char *noun;     // what a file holds several of
    const char *encoding; // of text that is not Unicode

    // The text of the first game, which may be faulty. If there is none, the empty span at the end
    // of the text.
    struct span (*find)(struct span text);

    // Reads that text, now UTF-8, into a game from chess_game_start(). `line` comes as the number
    // of its first line; it leaves as the line to blame for a failure or a warning.
    bool (*read)(struct span text, size_t *line, struct lettering *lettering,
                 struct chess_game *game, struct problem *problem);
};

extern const struct chess_reader pgn_reader;
extern const struct chess_reader epd_reader;
extern const struct chess_reader chx_reader;
