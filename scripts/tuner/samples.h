// The positions that self-play prints, reduced to the weights that each one earns.
#pragma once

#include "eval.h"
#include "network_model.h"
#include "problem.h"

#include <stddef.h>

// A score of this many centipawns multiplies the odds of winning by e. It fixes the scale.
#define CENTIPAWNS_PER_LOGIT 140.0F

struct feature {
    uint16_t weight;
    int16_t count;
};

// The features of a sample come in three runs: White's count less Black's of each plain weight,
// then the danger that White makes, then the danger that Black makes.
#define FEATURE_RUNS 3

struct sample {
    size_t first_feature;
    uint8_t run_lengths[FEATURE_RUNS];
    float shares[2]; // of the middlegame and the endgame sum in the evaluation
    float target;    // White's expected points
    struct network_sample network;
};

struct samples {
    struct sample *items;
    size_t count, capacity;
    struct feature *features;
    size_t feature_count, feature_capacity;
};

// Adds a file's positions. The target is `result_share` the game's result, and the rest the score.
bool samples_read(struct samples *samples, const char *path, float result_share,
                  struct problem *problem);

float expected_points(float centipawns);
