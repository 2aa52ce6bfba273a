// The host's clock. It paces and measures, and never decides what a device does.
#pragma once

#include <stdint.h>

// Nanoseconds since some moment in the past. It never goes back.
int64_t host_clock_now(void);

// Sleeps until host_clock_now has reached this time. It may be a millisecond late.
void host_clock_sleep_until(int64_t time);
