// Reading chess files as people have them: PGN, FEN, EPD and CHX. docs/chess-files.md says what
// each may hold, and the limits.
//
// `number` picks a game, or a position of a FEN or EPD file, counted from 1. Only the text up to
// that game is read. On success `game` is overwritten, and the caller ends it with
// chess_game_free(). On failure `game` is untouched, and the problem reads like
// "club.pgn:12: move 7... Nf6: no black knight can move to f6".
#pragma once

#include "chess_game.h"
#include "problem.h"

#include <stddef.h>

enum chess_format {
    CHESS_FORMAT_BY_CONTENT,
    CHESS_FORMAT_PGN,
    CHESS_FORMAT_FEN, // and EPD
    CHESS_FORMAT_CHX,
};

// The format goes by the extension, in any letter case, or else by the content.
bool chess_file_read(const char *path, size_t number, struct chess_game *game,
                     struct problem *problem);

// Text that is in no file, such as the clipboard's.
struct chess_text {
    const char *name; // stands in problems where a file's path would
    const char *bytes;
    size_t length;
    enum chess_format format;
};

bool chess_text_read(const struct chess_text *text, size_t number, struct chess_game *game,
                     struct problem *problem);
