// Integer helpers, since the core has no libc.
#pragma once

#include <stdint.h>

// Close to 2^32 divided by the golden ratio. Multiplying by it mixes all bits into the top ones.
#define HASH_MULTIPLIER UINT32_C(0x9E3779B1)

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_abs(int a)
{
    return a < 0 ? -a : a;
}

static inline int int_clamp(int value, int least, int most)
{
    return int_min(int_max(value, least), most);
}

// Maps a well-mixed hash evenly to 0 .. count - 1, with no division.
static inline uint32_t hash_to_range(uint32_t hash, uint32_t count)
{
    return (uint32_t)(((uint64_t)hash * count) >> 32);
}
