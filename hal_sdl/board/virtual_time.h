// Virtual time is an int64_t of nanoseconds since the board was made. It never resets.
#pragma once

#include <stdint.h>

#define MICROSECOND INT64_C(1000)
#define MILLISECOND (1000 * MICROSECOND)
#define SECOND (1000 * MILLISECOND)
#define MINUTE (60 * SECOND)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)

// Later than any event, with room to add a duration. Keep times and durations below it.
#define NEVER (INT64_MAX / 2)

static inline int64_t time_earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}
