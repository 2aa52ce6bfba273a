// Keeps a run from writing over its own input.
#pragma once

#include "batch.h"
#include "script.h"

struct named_file {
    const char *option;
    const char *path; // NULL if it is not asked for
};

// One spelling for all paths of a file, also if it does not exist yet. The caller frees it.
char *overwrites_identify(const char *path);

// Whether the file with this identity is the script or one that it includes.
bool overwrites_script(const char *identity, const struct script *script);

// False if an output of the command line is also a script, an include, a file to load, the image
// or another output. The last of the files is only read.
bool overwrites_check(const struct named_file *files, size_t count, const struct batch *batch,
                      struct problem *problem);
