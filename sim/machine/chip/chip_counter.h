// What all of the chip's timers are made of: a prescaler, a counter that runs up, down or both
// ways, and four channels that compare with it. It knows no chip, and goes from one match or
// overflow to the next instead of counting.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define COUNTER_CHANNELS 4

// Indexes of words.
enum timer_register {
    TIM_CR1,
    TIM_CR2,
    TIM_SMCR,
    TIM_DIER,
    TIM_SR,
    TIM_EGR,
    TIM_CCMR1,
    TIM_CCMR2,
    TIM_CCER,
    TIM_CNT,
    TIM_PSC,
    TIM_ARR,
    TIM_RCR,
    TIM_CCR1,
    TIM_BDTR = TIM_CCR1 + COUNTER_CHANNELS,
};

#define TIM_CR1_ENABLE (1U << 0)
#define TIM_UPDATE (1U << 0) // in SR, DIER and EGR; a bit for each channel follows
#define TIM_MATCHES 0x1EU

// The values in force, where the registers hold those for after the next update.
struct counter {
    uint64_t counted_to;  // a tick of the chip
    uint64_t spare_ticks; // since the last count
    uint32_t prescaler, reload, repetitions;
    uint32_t compare[COUNTER_CHANNELS];
    bool active[COUNTER_CHANNELS];
};

struct timer {
    struct counter *counter;
    uint32_t *registers;
    uint32_t highest;     // count, which is all ones
    uint32_t clock_ticks; // the length of a cycle of its clock; 0 while that is off
};

void counter_reset(struct timer timer);
void counter_count_to(struct timer timer, uint64_t tick);

// Count to the present first.
void counter_write(struct timer timer, enum timer_register index, uint32_t value);

// The tick of the next match or overflow. False if it stands still.
bool counter_next_change(struct timer timer, uint64_t *tick);

// Whether a channel's output is active and inactive by turns, or stays one of them, in a pattern
// that repeats within so many ticks. This goes by the registers alone, so it changes only with
// them.
struct counter_pattern {
    bool is_fast, ever_active, ever_inactive;
};

struct counter_pattern counter_pattern(struct timer timer, uint32_t channel, uint64_t within_ticks);
