// The addresses at which an image's statements and functions begin, by its debug information.
#pragma once

#include "image_symbols.h"

struct source_point {
    uint32_t address;
    int line;
    const char *file;     // one of `files`
    const char *function; // that begins here, or NULL for a statement
};

// Sorted by file, then the functions by name, then the statements by line.
struct source_points {
    struct source_point *points;
    size_t count, capacity;
    char **files; // absolute paths
    size_t file_count, file_capacity;
};

// Start with zeros. If some sources are on this computer, the others are left out: they are those
// of the toolchain's libraries.
void source_points_read(struct source_points *points, const struct image_symbols *symbols);
void source_points_free(struct source_points *points);
