// What must hold whatever is done to the device: no reset or processor fault that nobody asked
// for, only legal positions announced, no byte sent to a busy display, and a save that loads.
// Resets, faults and the display are read from the machine, so they hold for any firmware.
#pragma once

#include "situation.h"

struct invariants {
    const char *broken; // NULL, or the first that was; from then on time is not let pass

    struct device_observer observer;
    uint32_t resets;
    bool asked_for[RESET_SOFTWARE + 1]; // by reset cause
    bool allowed[RESET_SOFTWARE + 1];   // by a script, until such a reset comes
    uint32_t faults;
    bool crash_injected;
    uint64_t bytes_checked; // the count of backup bytes written when the save was last checked
    int spoiled_copies;     // at most: the flipped bits and torn writes since the last whole save
};

// The next reset of this cause is no finding.
void invariants_allow_reset(struct invariants *invariants, enum reset_cause cause);

// The device is new. The invariants must last as long as it does.
void invariants_attach(struct invariants *invariants, struct device *device);
