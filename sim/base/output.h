// The one rule for all that the program writes: an output replaces only an earlier output of its
// own kind. An empty file, a pipe or a device is fine too. A refusal is STATUS_BAD_INPUT.
//
// A new kind of output needs a value in enum file_kind, and a sign and a name in file_kind.c.
#pragma once

#include "file_kind.h"
#include "problem.h"

#include <stddef.h>
#include <stdio.h>

bool output_check(const char *path, enum file_kind kind, struct problem *problem);

// file_write, if the rule allows it.
bool output_write(const char *path, enum file_kind kind, const void *bytes, size_t count,
                  struct problem *problem);

// For an output that is written bit by bit. NULL if it is refused or cannot be made. A worker
// that opens it again on its way to its task adds to what its parent has begun.
FILE *output_open(const char *path, enum file_kind kind, struct problem *problem);

// Removes the file if a failure has left it empty.
void output_close(FILE *file, const char *path);

// A file that a command line names.
struct named_file {
    const char *option; // "--trace"
    const char *path;   // NULL if it is not given
    enum file_kind kind;
    bool is_input; // it is only read, and needs no kind
};

// For a command to call before it writes anything: checks each output, and that it is not the
// same file as another in the list.
bool output_check_all(const struct named_file *files, size_t count, struct problem *problem);
