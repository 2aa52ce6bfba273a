// All that was done to a device, which is enough to make the same run again.
//
// To rewind, make a device from `setup`, give it a recorder of its own, and replay a part. The
// old device and its recorder stay as they are, so the replay can be cancelled.
#pragma once

#include "firmware.h"

#include <stddef.h>

struct timed_input {
    int64_t time;
    struct board_input input;
};

struct recording {
    struct board_setup setup; // its `backup` is never NULL
    struct timed_input *inputs;
    size_t count;
    size_t capacity;
};

void recording_add(struct recording *recording, int64_t time, const struct board_input *input);

// Gives a device that was just made from the setup the first `count` inputs, each at its time,
// and runs it on to `until`. False if the device failed or a pace hook cancelled.
bool recording_replay(const struct recording *recording, size_t count, int64_t until,
                      struct device *device);
