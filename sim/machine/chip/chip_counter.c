#include "chip_counter.h"

#define CR1_NO_UPDATES (1U << 1)
#define CR1_ONLY_OVERFLOW_FLAGS (1U << 2)
#define CR1_ONE_PULSE (1U << 3)
#define CR1_DOWN (1U << 4)
#define CR1_FLAGS_GOING_DOWN (1U << 5) // either makes it count both ways
#define CR1_FLAGS_GOING_UP (1U << 6)
#define CR1_PRELOAD (1U << 7)
#define CCMR_PRELOAD (1U << 3)

enum output_mode {
    MODE_FROZEN,
    MODE_SET_ON_MATCH,
    MODE_CLEAR_ON_MATCH,
    MODE_TOGGLE,
    MODE_INACTIVE,
    MODE_ACTIVE,
    MODE_PWM,
    MODE_INVERTED_PWM,
};

static bool has(struct timer timer, uint32_t cr1_bits)
{
    return (timer.registers[TIM_CR1] & cr1_bits) != 0;
}

static bool goes_both_ways(struct timer timer)
{
    return has(timer, CR1_FLAGS_GOING_DOWN | CR1_FLAGS_GOING_UP);
}

static bool is_running(struct timer timer)
{
    return has(timer, TIM_CR1_ENABLE) && timer.clock_ticks != 0 && timer.counter->reload != 0;
}

static uint32_t channel_setting(struct timer timer, uint32_t channel)
{
    return timer.registers[TIM_CCMR1 + channel / 2] >> channel % 2 * 8 & 0xFF;
}

static enum output_mode output_mode(struct timer timer, uint32_t channel)
{
    return channel_setting(timer, channel) >> 4 & 7;
}

// --- The channels

static bool next_output(struct timer timer, uint32_t channel, bool matches)
{
    bool active = timer.counter->active[channel];
    uint32_t count = timer.registers[TIM_CNT];
    uint32_t compare = timer.counter->compare[channel];
    enum output_mode mode = output_mode(timer, channel);
    bool in_pulse = has(timer, CR1_DOWN)
                        ? count <= compare && (compare != 0 || !goes_both_ways(timer))
                        : count < compare;
    const bool results[] = {
        [MODE_FROZEN] = active,
        [MODE_SET_ON_MATCH] = active || matches,
        [MODE_CLEAR_ON_MATCH] = active && !matches,
        [MODE_TOGGLE] = active != matches,
        [MODE_INACTIVE] = false,
        [MODE_ACTIVE] = true,
        [MODE_PWM] = in_pulse,
        [MODE_INVERTED_PWM] = !in_pulse,
    };
    return results[mode];
}

// A value that the counter never reaches is flagged at each overflow.
static void compare_channels(struct timer timer, bool went_down, bool overflowed)
{
    struct counter *counter = timer.counter;
    bool flags =
        !goes_both_ways(timer) || has(timer, went_down ? CR1_FLAGS_GOING_DOWN : CR1_FLAGS_GOING_UP);
    for (uint32_t channel = 0; channel < COUNTER_CHANNELS; channel++) {
        bool matches = counter->compare[channel] == timer.registers[TIM_CNT];
        if ((matches && flags) || (overflowed && counter->compare[channel] > counter->reload)) {
            timer.registers[TIM_SR] |= TIM_UPDATE << (channel + 1);
        }
        counter->active[channel] = next_output(timer, channel, matches);
    }
}

// --- Counting

static void load_registers(struct timer timer, bool preloaded_too)
{
    struct counter *counter = timer.counter;
    if (preloaded_too) {
        counter->prescaler = timer.registers[TIM_PSC];
        counter->repetitions = timer.registers[TIM_RCR];
    }
    if (preloaded_too || !has(timer, CR1_PRELOAD)) {
        counter->reload = timer.registers[TIM_ARR];
    }
    for (uint32_t channel = 0; channel < COUNTER_CHANNELS; channel++) {
        if (preloaded_too || !(channel_setting(timer, channel) & CCMR_PRELOAD)) {
            counter->compare[channel] = timer.registers[TIM_CCR1 + channel];
        }
    }
}

static void overflow(struct timer timer)
{
    if (timer.counter->repetitions > 0) {
        timer.counter->repetitions--;
    } else if (!has(timer, CR1_NO_UPDATES)) {
        load_registers(timer, true);
        timer.registers[TIM_SR] |= TIM_UPDATE;
        timer.registers[TIM_CR1] &= has(timer, CR1_ONE_PULSE) ? ~TIM_CR1_ENABLE : UINT32_MAX;
    }
    if (goes_both_ways(timer)) {
        timer.registers[TIM_CR1] ^= CR1_DOWN;
    } else {
        timer.registers[TIM_CNT] = has(timer, CR1_DOWN) ? timer.counter->reload : 0;
    }
}

// A counter that was set beyond its reload value first goes all the way round.
static uint64_t counts_to_overflow(struct timer timer)
{
    uint32_t count = timer.registers[TIM_CNT];
    uint32_t distance =
        has(timer, CR1_DOWN) ? count : (timer.counter->reload - count) & timer.highest;
    return goes_both_ways(timer) && distance > 0 ? distance : (uint64_t)distance + 1;
}

static uint64_t counts_to_change(struct timer timer)
{
    uint32_t count = timer.registers[TIM_CNT];
    uint64_t nearest = counts_to_overflow(timer);
    for (uint32_t channel = 0; channel < COUNTER_CHANNELS; channel++) {
        uint32_t compare = timer.counter->compare[channel];
        uint32_t distance =
            (has(timer, CR1_DOWN) ? count - compare : compare - count) & timer.highest;
        nearest = distance != 0 && distance < nearest ? distance : nearest;
    }
    return nearest;
}

static uint64_t ticks_per_count(struct timer timer)
{
    return ((uint64_t)timer.counter->prescaler + 1) * timer.clock_ticks;
}

// No further than to the next change. True if that was an overflow.
static bool count_on(struct timer timer, uint64_t counts)
{
    uint32_t *count = &timer.registers[TIM_CNT];
    bool down = has(timer, CR1_DOWN);
    bool overflows = counts == counts_to_overflow(timer);
    if (!goes_both_ways(timer) || !overflows) {
        *count = (uint32_t)(down ? *count - counts : *count + counts) & timer.highest;
    } else {
        *count = down ? 0 : timer.counter->reload;
    }
    if (overflows) {
        overflow(timer);
    }
    compare_channels(timer, down, overflows);
    return overflows;
}

// Once the registers are in force and each flag has had its turn, two rounds change nothing. It
// takes two for an output that toggles.
static void skip_rounds(struct timer timer)
{
    struct counter *counter = timer.counter;
    uint64_t round =
        goes_both_ways(timer) ? 2 * (uint64_t)counter->reload : (uint64_t)counter->reload + 1;
    uint64_t counts = 2 * round * (timer.registers[TIM_RCR] + 1);
    uint64_t skipped = counter->spare_ticks / ticks_per_count(timer) / counts * counts;
    counter->spare_ticks -= skipped * ticks_per_count(timer);
}

void counter_count_to(struct timer timer, uint64_t tick)
{
    struct counter *counter = timer.counter;
    if (tick <= counter->counted_to) {
        return;
    }
    counter->spare_ticks += is_running(timer) ? tick - counter->counted_to : 0;
    counter->counted_to = tick;
    uint64_t overflows_to_settle = counter->repetitions + 3;
    while (is_running(timer) && counter->spare_ticks >= ticks_per_count(timer)) {
        uint64_t counts = counter->spare_ticks / ticks_per_count(timer);
        uint64_t to_change = counts_to_change(timer);
        counts = counts < to_change ? counts : to_change;
        counter->spare_ticks -= counts * ticks_per_count(timer);
        bool overflowed = count_on(timer, counts);
        if (!is_running(timer)) {
            counter->spare_ticks = 0;
        } else if (overflowed && --overflows_to_settle == 0) {
            skip_rounds(timer);
        }
    }
}

bool counter_next_change(struct timer timer, uint64_t *tick)
{
    if (!is_running(timer)) {
        return false;
    }
    uint64_t ticks = counts_to_change(timer) * ticks_per_count(timer);
    uint64_t spare = timer.counter->spare_ticks;
    *tick = timer.counter->counted_to + (ticks > spare ? ticks - spare : 1);
    return true;
}

// --- The registers

static void generate_events(struct timer timer, uint32_t events)
{
    timer.registers[TIM_SR] |= events & TIM_MATCHES;
    if (!(events & TIM_UPDATE)) {
        return;
    }
    if (!has(timer, CR1_NO_UPDATES)) {
        load_registers(timer, true);
        timer.registers[TIM_SR] |= has(timer, CR1_ONLY_OVERFLOW_FLAGS) ? 0 : TIM_UPDATE;
    }
    timer.registers[TIM_CR1] &= goes_both_ways(timer) ? ~CR1_DOWN : UINT32_MAX;
    timer.registers[TIM_CNT] = has(timer, CR1_DOWN) ? timer.counter->reload : 0;
    timer.counter->spare_ticks = 0;
}

void counter_write(struct timer timer, enum timer_register index, uint32_t value)
{
    bool is_wide = index == TIM_CNT || index == TIM_ARR || (index >= TIM_CCR1 && index < TIM_BDTR);
    if (index == TIM_SR) {
        timer.registers[TIM_SR] &= value; // flags can only be cleared
    } else if (index == TIM_EGR) {
        generate_events(timer, value);
    } else if (index == TIM_CR1 && goes_both_ways(timer)) {
        timer.registers[TIM_CR1] =
            (value & 0xFFFF & ~CR1_DOWN) | (timer.registers[TIM_CR1] & CR1_DOWN);
    } else if (index == TIM_RCR) {
        timer.registers[TIM_RCR] = value & 0xFF;
    } else {
        timer.registers[index] = value & (is_wide ? timer.highest : 0xFFFF);
    }
    load_registers(timer, false);
    for (uint32_t channel = 0; channel < COUNTER_CHANNELS; channel++) {
        timer.counter->active[channel] = next_output(timer, channel, false);
    }
}

void counter_reset(struct timer timer)
{
    *timer.counter = (struct counter){.reload = timer.highest};
    timer.registers[TIM_ARR] = timer.highest;
}

struct counter_pattern counter_pattern(struct timer timer, uint32_t channel, uint64_t within_ticks)
{
    enum output_mode mode = output_mode(timer, channel);
    uint64_t counts = (uint64_t)timer.registers[TIM_ARR] + 1;
    uint64_t ticks = counts * (timer.registers[TIM_PSC] + 1) * timer.clock_ticks;
    ticks *= goes_both_ways(timer) || mode == MODE_TOGGLE ? 2 : 1;
    uint32_t compare = timer.registers[TIM_CCR1 + channel];
    bool has_pulse = compare > 0 || mode == MODE_TOGGLE;
    bool has_gap = compare < counts || mode == MODE_TOGGLE;
    bool repeats = has(timer, TIM_CR1_ENABLE) && !has(timer, CR1_ONE_PULSE) && ticks != 0 &&
                   counts > 1 && (mode >= MODE_PWM || (mode == MODE_TOGGLE && compare < counts));
    return (struct counter_pattern){
        .is_fast = repeats && ticks < within_ticks,
        .ever_active = mode == MODE_INVERTED_PWM ? has_gap : has_pulse,
        .ever_inactive = mode == MODE_INVERTED_PWM ? has_pulse : has_gap,
    };
}
