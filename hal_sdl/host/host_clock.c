#include "host_clock.h"

#include <SDL.h>

#define NANOSECONDS_PER_SECOND UINT64_C(1000000000)
#define NANOSECONDS_PER_MILLISECOND 1000000

int64_t host_clock_now(void)
{
    uint64_t ticks = SDL_GetPerformanceCounter();
    uint64_t rate = SDL_GetPerformanceFrequency();
    // In two parts, since the product of all ticks would overflow.
    return (int64_t)(ticks / rate * NANOSECONDS_PER_SECOND +
                     ticks % rate * NANOSECONDS_PER_SECOND / rate);
}

void host_clock_sleep_until(int64_t time)
{
    int64_t early = time - host_clock_now();
    if (early > 0) {
        SDL_Delay((Uint32)((early - 1) / NANOSECONDS_PER_MILLISECOND + 1));
    }
}
