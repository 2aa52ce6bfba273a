#include "seeded.h"

struct seeded seeded_stream(uint32_t seed, uint32_t stream)
{
    return (struct seeded){(uint64_t)stream << 32 | seed};
}

uint64_t seeded_next(struct seeded *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ (mixed >> 31);
}

int32_t seeded_between(struct seeded *random, int32_t low, int32_t high)
{
    uint64_t span = (uint64_t)((int64_t)high - low + 1);
    return (int32_t)(low + (int64_t)(((seeded_next(random) >> 32) * span) >> 32));
}

void seeded_fill(struct seeded *random, void *bytes, size_t count)
{
    uint64_t word = 0;
    for (size_t i = 0; i < count; i++) {
        word = i % sizeof word == 0 ? seeded_next(random) : word >> 8;
        ((uint8_t *)bytes)[i] = (uint8_t)word;
    }
}
