#include "chip_time.h"

#include "virtual_time.h"

#define TICK_AT_ONE_HZ ((uint64_t)SECOND / TICKS_PER_CYCLE)

struct quotient {
    int64_t whole;
    int64_t rest; // of either sign, and less than the divisor
};

// a * b / divisor, exactly. Dividing integers is slow, and the product may not fit. So floating
// point gives an estimate, which the rest corrects: that is small, so it is right modulo 2^64.
static struct quotient scale(uint64_t a, uint64_t b, uint64_t divisor, double ratio)
{
    int64_t step = (int64_t)divisor;
    int64_t whole = (int64_t)((double)(int64_t)a * ratio + 0.5);
    int64_t rest = (int64_t)(a * b - (uint64_t)whole * divisor);
    if (rest <= -step || rest >= step) { // only after weeks at one speed
        return (struct quotient){whole + rest / step, rest % step};
    }
    return (struct quotient){whole, rest};
}

void chip_time_set_speed(struct chip_time *time, uint64_t hz, uint64_t tick, int64_t moment)
{
    time->hz = hz;
    time->tick_length = (double)SECOND / (double)(hz * TICKS_PER_CYCLE);
    time->tick_rate = 1 / time->tick_length;
    time->changed_tick = tick;
    time->changed_at = moment;
}

int64_t chip_time_of(const struct chip_time *time, uint64_t tick)
{
    struct quotient passed =
        scale(tick - time->changed_tick, TICK_AT_ONE_HZ, time->hz, time->tick_length);
    return time->changed_at + passed.whole + (passed.rest > 0);
}

uint64_t chip_tick_at(const struct chip_time *time, int64_t moment)
{
    struct quotient passed =
        scale((uint64_t)(moment - time->changed_at), time->hz, TICK_AT_ONE_HZ, time->tick_rate);
    return time->changed_tick + (uint64_t)(passed.whole - (passed.rest < 0));
}
