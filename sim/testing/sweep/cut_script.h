// The script for a failure of the sweep. It makes the very cut, loads, and expects anything but
// the wrong answer or position; so it fails until the firmware is mended. Where only settings or
// clocks are wrong, which no condition can see, it stops at that point for the user to look.
#pragma once

#include "sweep.h"

struct cut {
    const struct sweep *sweep;
    const struct logged_write *write;
    size_t bytes; // of the write, before the torn one
    const struct recovery *found, *old, *new;
    const struct problem *finding;
};

void cut_script_write(struct text_buffer *json, const struct cut *cut);
