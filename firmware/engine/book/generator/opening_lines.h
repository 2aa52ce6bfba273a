// Reads the text of the opening book, which docs/book.md describes.
#pragma once

#include "position.h"

#define OPENING_ROW_BYTES_MAX 1000
#define OPENING_PLIES_MAX 80

struct opening_ply {
    struct position before;
    chess_move move;
    bool only_answered;
};

// Whole, from the initial position, even if its text branches off the line above.
struct opening_line {
    bool named;
    int length;
    struct opening_ply plies[OPENING_PLIES_MAX];
};

// Returns NULL, or the reason why the line cannot be taken.
typedef const char *opening_visitor(const struct opening_line *line, void *context);

// Visits each line in turn. At the first fault it prints the place and the reason on standard error
// and returns false.
bool opening_lines_read(const char *path, opening_visitor *visit, void *context);
