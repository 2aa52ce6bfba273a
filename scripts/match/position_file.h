// A file with one position a line, as FEN or EPD, of at most 64 MB.
#pragma once

#include "position.h"
#include "problem.h"
#include "text_buffer.h"

struct position_entry {
    struct position position;
    char *operations; // what follows the position on its line
};

struct position_file {
    struct text_buffer text;
    struct position_entry *entries;
    size_t count, capacity;
};

// `file` starts as zeros, and lasts until the program ends.
bool position_file_read(struct position_file *file, const char *path, struct problem *problem);
