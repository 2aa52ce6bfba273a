#include "host_clock.h"

#include <SDL.h>

#define NANOSECONDS_PER_SECOND UINT64_C(1000000000)

int64_t host_clock_now(void)
{
    uint64_t ticks = SDL_GetPerformanceCounter();
    uint64_t rate = SDL_GetPerformanceFrequency();
    // In two parts, since the product of all ticks would overflow.
    return (int64_t)(ticks / rate * NANOSECONDS_PER_SECOND +
                     ticks % rate * NANOSECONDS_PER_SECOND / rate);
}
