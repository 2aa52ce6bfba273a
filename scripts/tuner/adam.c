#include "adam.h"

#include "allocation.h"

#include <math.h>

#define MOMENTUM 0.9F
#define SQUARE_MOMENTUM 0.999F

// Gradients that stay well below this move nothing.
#define NOISE_FLOOR 0.01F

void adam_step(struct adam *adam, const float *gradient, float pace)
{
    if (adam->means == NULL) {
        adam->means = allocate_zeroed(adam->count, sizeof(float));
        adam->squares = allocate_zeroed(adam->count, sizeof(float));
    }
    float step = adam->step * pace;
    float decay = adam->decay;
    for (size_t i = 0; i < adam->count; i++) {
        adam->means[i] += (gradient[i] - adam->means[i]) * (1 - MOMENTUM);
        adam->squares[i] += (gradient[i] * gradient[i] - adam->squares[i]) * (1 - SQUARE_MOMENTUM);
        float direction = adam->means[i] / (sqrtf(adam->squares[i]) + NOISE_FLOOR);
        adam->values[i] -= step * (direction + decay * adam->values[i]);
    }
}
