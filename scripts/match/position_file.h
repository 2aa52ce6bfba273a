// A file with one position a line, as FEN or EPD, of at most 64 MB.
#pragma once

#include "options.h"
#include "position.h"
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

// As options_parse(), and then reads the file that the first operand names. `file` starts as
// zeros, and lasts until the program ends.
bool position_file_from_arguments(struct position_file *file, const struct command_usage *usage,
                                  int argc, char **argv, struct word_list *operands, int *status);
