// `--slice`: makes the host take its turn every so often, as a window does. No result may depend
// on that, and this is how to show it.
#pragma once

#include "device.h"
#include "problem.h"

struct slicer {
    int64_t length; // 0 for no slicing
    bool at_random; // up to `length`, and differently in each run
    struct seeded random;
    struct device_observer observer;
};

// A duration, or "random".
bool slicer_parse(const char *text, struct slicer *slicer, struct problem *problem);

// The slicer must last as long as the device.
void slicer_attach(struct slicer *slicer, struct device *device);
