// Keeps a run from writing over its own input.
#pragma once

#include "batch.h"
#include "output.h"
#include "script.h"

// Whether the file is the script or one that it includes.
bool overwrites_script(const char *output, const struct script *script);

// output_check_all, and that no output is a script of the batch or a file that one of them reads.
bool overwrites_check(const struct named_file *files, size_t count, const struct batch *batch,
                      struct problem *problem);
