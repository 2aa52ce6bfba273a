// For the other files of Windows.
#pragma once

#include <stdbool.h>

#define LONGEST_PATH 4096

// Returns `succeeded`. If that is false, it puts the meaning of Windows' last error into errno.
bool last_error_check(bool succeeded);
