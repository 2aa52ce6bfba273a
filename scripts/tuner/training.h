// Fitting the whole evaluation to samples, by the squared error of the expected points.
#pragma once

#include "samples.h"
#include "weight_tables.h"

// The last of this many parts of the samples is held out, to measure the fit.
#define HELD_OUT_PART 20

struct evaluation_model {
    struct weights weights;
    struct network_model network;
};

// The weights start from those that the engine was built with, and the network from scratch.
// Prints the held-out error before and after to standard error. To be called once.
void training_fit(struct evaluation_model *model, const struct samples *samples, uint32_t steps);
