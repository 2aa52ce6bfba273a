// Stops a battery ramp while a replay waits for a busy device or steers it. Otherwise the ramp
// would get ahead of the recording, and its warning would come between other keys.
#pragma once

#include "device.h"

// Start with zeros.
struct ramp_hold {
    bool is_held, is_set_back;
    int32_t cell_microvolts;  // where it was stopped
    struct forced_volts rest; // of the ramp
};

// Each does nothing if there is nothing to do.
void ramp_hold_stop(struct ramp_hold *hold, struct device *device);
void ramp_hold_go_on(struct ramp_hold *hold, struct device *device);

// A stop for several seconds. A firmware notices a voltage with some delay, so the ramp may have
// passed a threshold already, and is set back a little meanwhile.
void ramp_hold_set_back(struct ramp_hold *hold, struct device *device);
