// How this system writes paths, and where it keeps a user's files.
#pragma once

#include "problem.h"

// Each of these ends a folder's name. The first is the usual one.
extern const char path_separators[];

// Whether the path does not start from the present folder.
bool path_is_absolute(const char *path);

// NULL if the user has none.
const char *system_home_folder(void);

// Where programs keep a user's data, unless XDG_DATA_HOME says otherwise. The caller frees it.
char *system_data_folder(struct problem *problem);

// Calls `visit` with the root folder of each drive.
void system_visit_roots(void (*visit)(void *context, const char *root), void *context);
