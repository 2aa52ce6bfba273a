// Finds the scripts that the command line names.
#pragma once

#include "problem.h"

#include <stddef.h>

// Start with `struct script_paths paths = {0}`.
struct script_paths {
    char **paths;
    size_t count;
    size_t capacity;
};

// Adds a file, whatever its name, or every *.json below a folder, in sorted order. Hidden names,
// links to folders and *.schema.json are passed over. False if a folder yields nothing, or a part
// of it cannot be read.
bool script_paths_add(struct script_paths *paths, const char *path, struct problem *problem);

void script_paths_free(struct script_paths *paths);
