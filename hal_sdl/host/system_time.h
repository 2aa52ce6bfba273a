// The kinds of time that SDL does not tell.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

// The nanoseconds for which the threads of this process have run.
int64_t system_time_used(void);

// The date and the time of day where the user is.
bool system_time_local(struct tm *now);
