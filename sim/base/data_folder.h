// The program's part of the user's data folder, by the XDG specification.
#pragma once

#include "problem.h"

// The path of `name` in that folder, which this makes. The caller frees it. NULL if there can be
// no such folder.
char *data_folder_path(const char *name, struct problem *problem);
