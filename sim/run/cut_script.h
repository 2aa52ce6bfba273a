// The script for a failure of the sweep. It makes the very cut, loads, and expects what was there
// before the write; so it fails until the firmware is mended.
#pragma once

#include "recovery.h"
#include "sweep.h"

struct cut {
    const struct sweep *sweep;
    const struct logged_write *write;
    size_t bytes; // of the write, before the torn one
    const struct recovery *found, *old;
    const struct problem *finding;
};

void cut_script_write(struct text_buffer *json, const struct cut *cut);
