// A profile at work on one device, as that device's follower. For the profiles alone: everyone else
// reads the situation.
#pragma once

#include "firmware.h"
#include "profile.h"

#include <stddef.h>

// One block of plain data, whose pointers lead only to what never changes.
struct reader {
    struct follower follower;
    struct situation situation;

    const struct firmware *firmware;
    bool has_inherited_backup;  // the device was not made factory-fresh
    bool is_twin;               // it was made only to be asked about its save
    const struct reader *elder; // NULL, or the reader that asks it

    bool has_announced;   // a serial line has made sense
    max_align_t memory[]; // the profile's own; it starts as zeros
};

const struct reader *reader_of(const struct device *device);

// The device takes it over.
struct reader *reader_create(const struct firmware *firmware);
