// Names for the files that the window writes unasked or with one click. They never name a file
// that exists. The caller frees them.
#pragma once

#include "problem.h"

// FOLDER/STEM-2025-03-09-142501.EXTENSION, with a count added if that is taken.
char *new_file_in(const char *folder, const char *stem, const char *extension);

// The same in a subfolder of the data folder, which file_write() makes. Four further digits keep
// two windows apart within one second, so no empty file has to claim the name. NULL if there is no
// data folder.
char *new_data_file(const char *subfolder, const char *stem, const char *extension,
                    struct problem *problem);
