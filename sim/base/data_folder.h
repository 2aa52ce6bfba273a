// The program's part of the user's data folder. Only the user may enter the folders that are made
// for it and in it.
#pragma once

#include "problem.h"

// The path of `name` in that folder, which this makes. The caller frees it. NULL if there can be
// no such folder.
char *data_folder_path(const char *name, struct problem *problem);

// Whether the path is one that data_folder_path gives, or lies below such a one.
bool data_folder_holds(const char *path);

// If the data folder holds the path, makes the folders on the way to it again where they are gone.
void data_folder_restore(const char *path);
