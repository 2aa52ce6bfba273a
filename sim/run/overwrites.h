// Keeps a run from writing over its own input.
#pragma once

#include "batch.h"
#include "request.h"

// One spelling for all paths of a file, also if it does not exist yet. The caller frees it.
char *overwrites_identify(const char *path);

// Whether the file with this identity is the script or one that it includes.
bool overwrites_script(const char *identity, const struct script *script);

// False if an output of the command line is also a script, an include, a file to load, the image
// or another output.
bool overwrites_check(const struct request *request, const struct batch *batch,
                      struct problem *problem);
