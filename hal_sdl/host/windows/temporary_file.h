// For the other files of Windows.
#pragma once

#include <windows.h>

// An empty file for reading and writing, which is gone once its last handle closes. NULL if there
// can be none.
HANDLE temporary_file_create(void);
