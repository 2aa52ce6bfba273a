// The weights as the tables that they form: for smoothing them, and for printing them as C.
#pragma once

#include "eval_weights.h"

// For each weight, the middlegame and the endgame value.
struct weights {
    float values[WEIGHT_COUNT][2];
};

// Those that the engine was built with.
void weights_load(struct weights *weights);

// Adds the gradient of a penalty on rough tables, so that an entry with few samples follows its
// neighbours, and on the tables' means, so that material is counted as material.
void weights_add_penalty(const struct weights *weights, float strength, struct weights *gradient);

// Prints eval_weights.c to standard output.
void weights_print(const struct weights *weights);
