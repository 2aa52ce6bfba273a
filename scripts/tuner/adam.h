// The optimiser Adam, with weight decay, over a plain run of numbers.
#pragma once

#include <stddef.h>

struct adam {
    float *values;
    size_t count;
    float step;             // about how far a value moves at full pace
    float decay;            // the share of itself that a value loses, for each unit of step
    float *means, *squares; // of the gradients; NULL at first
};

// `pace` is from 0 to 1.
void adam_step(struct adam *adam, const float *gradient, float pace);
