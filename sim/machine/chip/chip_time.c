#include "chip_time.h"

#include "virtual_time.h"

#include <stdbool.h>

#define TICK_AT_ONE_HZ ((uint64_t)SECOND / TICKS_PER_CYCLE)

struct quotient {
    uint64_t whole;
    bool has_rest;
};

// a * b / divisor, exactly. Dividing integers is slow, and the product may not fit. So floating
// point gives an estimate, which the rest corrects: that is small, so it is right modulo 2^64.
static struct quotient scale(uint64_t a, uint64_t b, uint64_t divisor)
{
    int64_t step = (int64_t)divisor;
    int64_t whole = (int64_t)((double)(int64_t)a * ((double)(int64_t)b / (double)step));
    int64_t rest = (int64_t)(a * b - (uint64_t)whole * divisor);
    for (; rest < 0; rest += step) {
        whole--;
    }
    for (; rest >= step; rest -= step) {
        whole++;
    }
    return (struct quotient){(uint64_t)whole, rest != 0};
}

int64_t chip_time_of(const struct chip_time *time, uint64_t tick)
{
    struct quotient passed = scale(tick - time->changed_tick, TICK_AT_ONE_HZ, time->hz);
    return time->changed_at + (int64_t)(passed.whole + passed.has_rest);
}

uint64_t chip_tick_at(const struct chip_time *time, int64_t moment)
{
    uint64_t passed = (uint64_t)(moment - time->changed_at);
    return time->changed_tick + scale(passed, time->hz, TICK_AT_ONE_HZ).whole;
}
