// What the program's exit status means, for every command.
#pragma once

#include "allocation.h"

enum exit_status {
    STATUS_PASSED = 0,
    STATUS_CHECK_FAILED = 1, // or timed out
    STATUS_BAD_INPUT = 2,    // or bad usage
    STATUS_BROKEN = 3,       // the firmware crashed or stalled, or the simulator failed
};

_Static_assert(STATUS_BROKEN == ALLOCATION_FAILURE_STATUS,
               "no memory is a failure of the simulator");
