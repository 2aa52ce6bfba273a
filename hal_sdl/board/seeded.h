// Pseudo-random numbers that are the same on every host (SplitMix64).
#pragma once

#include <stddef.h>
#include <stdint.h>

struct seeded {
    uint64_t state;
};

// Streams of one seed are independent, so drawing from one never shifts another.
struct seeded seeded_stream(uint32_t seed, uint32_t stream);

uint64_t seeded_next(struct seeded *random);

// From `low` to `high`, both included.
int32_t seeded_between(struct seeded *random, int32_t low, int32_t high);

void seeded_fill(struct seeded *random, void *bytes, size_t count);
