// Reading chess files as people have them: PGN, FEN, EPD and CHX. docs/chess-files.md says what
// each may hold, and the limits.
//
// `number` picks a game, or a position of a FEN or EPD file, counted from 1. Only the text up to
// that game is read. On success `game` is overwritten, and the caller ends it with
// chess_game_free(). On failure only its `has_next` is set, which tells whether a further game
// follows the faulty one, and the problem reads like
// "club.pgn:12: move 7... Nf6: no black knight can move to f6".
#pragma once

#include "chess_game.h"
#include "problem.h"

#include <stddef.h>

// The most text that a game may have to be read, and to be passed on the way to a later one.
#define CHESS_GAME_TEXT_LIMIT (1 << 20)
#define CHESS_PASSED_TEXT_LIMIT (128 << 20)

// Reads standard input on any system, even one that has no such file.
#define CHESS_STANDARD_INPUT "/dev/stdin"

enum chess_format {
    CHESS_FORMAT_BY_CONTENT,
    CHESS_FORMAT_PGN,
    CHESS_FORMAT_FEN, // and EPD
    CHESS_FORMAT_CHX,
};

// The format goes by the extension, in any letter case, or else by the content. A gzip file is
// unpacked.
bool chess_file_read(const char *path, size_t number, struct chess_game *game,
                     struct problem *problem);

// The same with the piece letters of this language. With NULL the moves decide, as they do above.
bool chess_file_read_in(const char *path, size_t number, const struct chess_language *language,
                        struct chess_game *game, struct problem *problem);

// Text that is in no file, such as the clipboard's.
struct chess_text {
    const char *name; // stands in problems where a file's path would
    const char *bytes;
    size_t length;
    enum chess_format format;
};

bool chess_text_read(const struct chess_text *text, size_t number, struct chess_game *game,
                     struct problem *problem);
