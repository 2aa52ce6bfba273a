// Names for the files that the window writes unasked or with one click. They never name a file
// that exists. The caller frees them.
#pragma once

#include "problem.h"

// FOLDER/STEM-2025-03-09-142501.EXTENSION, with a count added if that is taken.
char *new_file_in(const char *folder, const char *stem, const char *extension);

// The same in a subfolder of the data folder, which this makes. It also claims the name, by
// making an empty file, so that two windows never get the same. NULL if it cannot.
char *new_data_file(const char *subfolder, const char *stem, const char *extension,
                    struct problem *problem);

// Frees such a path, which may be NULL, and gives up the claim if nothing could be written there.
void new_data_file_finish(char *path);
