// Comparing values of hal_millis(), which wraps. Right for times less than 24 days apart.
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline bool millis_reached(uint32_t now, uint32_t deadline)
{
    return now - deadline <= INT32_MAX;
}

static inline uint32_t millis_earlier(uint32_t a, uint32_t b)
{
    return millis_reached(a, b) ? b : a;
}
