// The chip counts ticks, which are tenths of a CPU cycle. This converts them to the board's time.
// Both directions are worked out from the last change of the clock, so no error adds up.
#pragma once

#include <stdint.h>

#define TICKS_PER_CYCLE 10U
#define TICKS_PER_INSTRUCTION 17U
#define CHIP_FASTEST_HZ 1000000000U // what the arithmetic allows

struct chip_time {
    uint64_t idle_ticks; // those in which no instruction ran
    uint64_t hz;
    double tick_length, tick_rate; // in and per nanosecond, for estimates
    uint64_t changed_tick;         // the clock has had this speed since then
    int64_t changed_at;
};

// From that tick on, which comes at that moment.
void chip_time_set_speed(struct chip_time *time, uint64_t hz, uint64_t tick, int64_t moment);

// The first nanosecond at which that tick has come.
int64_t chip_time_of(const struct chip_time *time, uint64_t tick);

// The last tick that has come by then.
uint64_t chip_tick_at(const struct chip_time *time, int64_t moment);
