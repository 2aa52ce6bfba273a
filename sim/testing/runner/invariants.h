// What must hold whatever is done to the device: no reset or processor fault that nobody asked
// for, only legal positions, no byte sent to a busy display, and a save that loads.
#pragma once

#include "situation.h"

struct invariants {
    const char *broken; // NULL, or the first that was; from then on time is not let pass

    struct device_observer observer;
    uint32_t resets;
    bool asked_for[RESET_SOFTWARE + 1]; // by reset cause
    bool crash_injected;
    uint64_t bytes_checked; // the count of backup bytes written when the save was last checked
    int spoiled_copies;     // at most: the flipped bits and torn writes since the last whole save
};

// The device is new. The invariants must last as long as it does.
void invariants_attach(struct invariants *invariants, struct device *device);
