#include "chip_time.h"

#include "virtual_time.h"

#define TICK_AT_ONE_HZ ((uint64_t)SECOND / TICKS_PER_CYCLE)

// Whole units and the rest are scaled apart, which keeps the products within 64 bits.
int64_t chip_time_of(const struct chip_time *time, uint64_t tick)
{
    uint64_t ticks = tick - time->changed_tick;
    uint64_t rest = (ticks % time->hz * TICK_AT_ONE_HZ + time->hz - 1) / time->hz;
    return time->changed_at + (int64_t)(ticks / time->hz * TICK_AT_ONE_HZ + rest);
}

uint64_t chip_tick_at(const struct chip_time *time, int64_t moment)
{
    uint64_t passed = (uint64_t)(moment - time->changed_at);
    return time->changed_tick + passed / TICK_AT_ONE_HZ * time->hz +
           passed % TICK_AT_ONE_HZ * time->hz / TICK_AT_ONE_HZ;
}
