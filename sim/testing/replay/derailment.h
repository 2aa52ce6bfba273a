// Tells a changed text, which `--update` may approve, from a run that has left its recording.
#pragma once

#include "likeness.h"

// The replay's `wrong` is about this moment, and its `moment` and `shown` are still those before.
// NULL, or how the run has been derailed.
const char *derailment_find(const struct replay *replay, const struct moment *moment,
                            const struct sight *sight);
