// How the host lets time pass when there is no window: in slices (`--slice`), and no faster than
// a multiple of real time (`--speed`). No result may depend on either.
#pragma once

#include "problem.h"
#include "situation.h"

// With zeros it does nothing.
struct slicer {
    int64_t length;
    bool at_random; // up to `length`, and differently in each run
    uint32_t speed;

    struct seeded random;
    int64_t started_at; // on the host's clock
    struct device_observer observer;
};

// A duration, or "random".
bool slicer_parse(const char *text, struct slicer *slicer, struct problem *problem);

// The device is new. The slicer must last as long as it does.
void slicer_attach(struct slicer *slicer, struct device *device);
