// The weights as the tables that they form: for smoothing them, and for printing them as C.
#pragma once

#include "eval_weights.h"
#include "text_buffer.h"

// For each weight, the middlegame and the endgame value.
struct weights {
    float values[WEIGHT_COUNT][2];
};

// Those that the engine was built with.
void weights_load(struct weights *weights);

// Adds the gradient of a penalty on rough tables, so that an entry with few samples follows its
// neighbours, and on the tables' means, so that material is counted as material.
void weights_add_penalty(const struct weights *weights, float strength, struct weights *gradient);

// Appends the text of eval_weights.c.
void weights_write(const struct weights *weights, struct text_buffer *text);
