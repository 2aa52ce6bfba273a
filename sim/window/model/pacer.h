// Ties virtual time to the host's clock. It decides only when things are seen, never what happens.
//
// The device runs up to a horizon, which each pacer_tick() moves on. Times are nanoseconds.
#pragma once

#include "host_clock.h"

#include <stdbool.h>
#include <stdint.h>

// A time scale is how many seconds of virtual time pass in one of the host's, or this.
#define PACER_UNLIMITED 0

struct pacer {
    // The user's choice, which pacer_start() leaves alone. Unlimited holds only for thinking.
    uint32_t time_scale;
    bool paused;

    int64_t horizon;   // virtual
    int64_t ticked_at; // on the host's clock

    // Over each second of the host's clock, what was asked for and what had to be given up.
    int64_t measured_since;
    int64_t granted, forgone;
    int percent_achieved; // in the last whole second
};

void pacer_start(struct pacer *pacer, int64_t host_now, int64_t virtual_now);

// Grants `scale` times the host time since the last tick. A host that cannot keep up is not left
// with a debt to race through later.
void pacer_tick(struct pacer *pacer, int64_t host_now, int64_t virtual_now, uint32_t scale);

// Lets the host time since the last tick go by unused.
void pacer_hold(struct pacer *pacer, int64_t host_now, int64_t virtual_now);

bool pacer_is_lagging(const struct pacer *pacer);
