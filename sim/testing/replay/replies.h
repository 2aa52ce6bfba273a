// Compares the computer's moves with the recorded ones, and steers it back where that is allowed.
#pragma once

#include "likeness.h"

enum reply_finding {
    REPLY_NOT_THE_CAUSE,
    REPLY_PUT_RIGHT, // keys were pressed, so look again
    REPLY_DIFFERS,
    REPLY_CANNOT_STEER,
};

// For a device that waits for a key and is not where the moment is. The last two findings set the
// problem.
enum reply_finding replies_examine(struct replay *replay, const struct moment *moment,
                                   const struct sight *sight, struct problem *problem);
