// The timers, on the crystal's 8 MHz. A prescaler of 7 makes them count microseconds.
#include "probe.h"
#include "suite.h"

#include "allocation.h"
#include "chip_snapshot.h"

#define TIM1 0x40010000
#define TIM2 0x40000000
#define TIM3 0x40000400
#define CR1 0x00
#define DIER 0x0C
#define SR 0x10
#define EGR 0x14
#define CCMR2 0x1C
#define CCER 0x20
#define CNT 0x24
#define PSC 0x28
#define ARR 0x2C
#define RCR 0x30
#define CCR1 0x34
#define CCR3 0x3C
#define BDTR 0x44

#define RCC_CFGR 0x40023808
#define RCC_APB1RSTR 0x40023820
#define RCC_APB1ENR 0x40023840

static void start(void)
{
    probe_start();
    poke(0x40023800, 0x10081);
    poke(RCC_CFGR, 1);
    poke(0x40023830, 7);
    poke(RCC_APB1ENR, 0x1FF);
    poke(0x40023844, 0x70003);
}

static void set_period(uint32_t timer, uint32_t prescaler, uint32_t counts)
{
    poke(timer + PSC, prescaler);
    poke(timer + ARR, counts - 1);
    poke(timer + EGR, 1);
    poke(timer + SR, 0);
}

static void count_interrupts(uint32_t timer, uint32_t number, uint32_t sources)
{
    probe_enable_interrupt(number, (struct acknowledgement){timer + SR, 0});
    poke(timer + DIER, sources);
}

// PB0, the green LED, as channel 3 of TIM3.
static void start_pwm(uint32_t counts, uint32_t pulse)
{
    poke(0x40020420, 2);
    poke(0x40020400, 0x282);
    poke(TIM3 + CCMR2, 0x68);
    poke(TIM3 + CCR3, pulse);
    set_period(TIM3, 7, counts);
    poke(TIM3 + CCER, 0x100);
    poke(TIM3 + CR1, 1);
}

START_TEST(each_timer_has_its_interrupt_and_wakes_the_cpu)
{
    static const uint32_t timers[][2] = {
        {TIM1, 25},       {TIM2, 28},       {TIM3, 29},       {0x40000800, 30}, {0x40000C00, 50},
        {0x40001000, 54}, {0x40001400, 55}, {0x40010400, 44}, {0x40014000, 24}, {0x40014400, 25},
        {0x40014800, 26}, {0x40001800, 43}, {0x40001C00, 44}, {0x40002000, 45},
    };
    for (size_t i = 0; i < COUNT_OF(timers); i++) {
        start();
        set_period(timers[i][0], 7, 10000);
        count_interrupts(timers[i][0], timers[i][1], 1);
        poke(timers[i][0] + CR1, 1);
        probe_sleep();
        probe_pass(SECOND + MILLISECOND);
        ck_assert_uint_eq(probe_interrupts(), 100);
        ck_assert(board_is_idle(&board));
        ck_assert_str_eq(probe_warnings(), "");
        probe_stop();
    }
}
END_TEST

START_TEST(only_tim2_and_tim5_count_beyond_16_bits)
{
    start();
    poke(TIM2 + CR1, 1);
    poke(TIM3 + CR1, 1);
    probe_pass(SECOND - 4 * MICROSECOND);
    ck_assert_double_eq_tol(peek(TIM2 + CNT), 8000000, 3);
    ck_assert_double_eq_tol(peek(TIM3 + CNT), 8000000 % 65536, 3);
    ck_assert_uint_eq(peek(TIM2 + SR) & 1, 0);
    ck_assert_uint_eq(peek(TIM3 + SR) & 1, 1);
    probe_stop();
}
END_TEST

START_TEST(on_a_divided_bus_a_timer_runs_at_twice_its_clock)
{
    static const uint32_t rows[][2] = {{0, 1000}, {4, 1000}, {5, 500}, {7, 125}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        start();
        poke(RCC_CFGR, rows[i][0] << 10 | 1);
        set_period(TIM2, 7999, 100000);
        poke(TIM2 + CR1, 1);
        probe_pass(SECOND + 100 * MICROSECOND);
        ck_assert_uint_eq(peek(TIM2 + CNT), rows[i][1]);
        probe_stop();
    }
}
END_TEST

START_TEST(a_new_prescaler_and_a_preloaded_period_wait_for_the_update)
{
    start();
    set_period(TIM3, 7999, 10);
    poke(TIM3 + CR1, 0x81);
    poke(TIM3 + PSC, 15999);
    poke(TIM3 + ARR, 4);
    probe_pass(9500 * MICROSECOND);
    ck_assert_uint_eq(peek(TIM3 + CNT), 9);
    probe_pass(9 * MILLISECOND);
    ck_assert_uint_eq(peek(TIM3 + CNT), 4);
    probe_pass(2 * MILLISECOND);
    ck_assert_uint_eq(peek(TIM3 + CNT), 0);
    probe_stop();
}
END_TEST

START_TEST(it_counts_down_both_ways_and_once)
{
    static const struct {
        uint32_t control, counts[8], updates;
    } rows[] = {
        {0x11, {3, 2, 1, 0, 3, 2, 1, 0}, 2},
        {0x21, {0, 1, 2, 3, 2, 1, 0, 1}, 2},
        {0x09, {0, 1, 2, 3, 0, 0, 0, 0}, 1},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        start();
        poke(TIM3 + CR1, rows[i].control - 1);
        set_period(TIM3, 7999, 4);
        count_interrupts(TIM3, 29, 1);
        poke(TIM3 + CR1, rows[i].control);
        probe_pass(200 * MICROSECOND);
        for (size_t step = 0; step < COUNT_OF(rows[i].counts); step++) {
            ck_assert_uint_eq(peek(TIM3 + CNT), rows[i].counts[step]);
            probe_pass(MILLISECOND);
        }
        ck_assert_uint_eq(probe_interrupts(), rows[i].updates);
        probe_stop();
    }
}
END_TEST

START_TEST(a_match_interrupts_and_repetitions_thin_the_updates)
{
    start();
    poke(TIM1 + RCR, 4);
    poke(TIM1 + CCR1, 300);
    set_period(TIM1, 7, 1000);
    count_interrupts(TIM1, 27, 2);
    poke(TIM1 + CR1, 1);
    probe_pass(290 * MICROSECOND);
    ck_assert_uint_eq(probe_interrupts(), 0);
    probe_pass(20 * MICROSECOND);
    ck_assert_uint_eq(probe_interrupts(), 1);
    count_interrupts(TIM1, 25, 1);
    probe_pass(100 * MILLISECOND);
    ck_assert_uint_eq(probe_interrupts(), 1 + 20);
    probe_stop();
}
END_TEST

START_TEST(slow_pwm_blinks_and_fast_pwm_is_a_steady_light)
{
    start();
    start_pwm(50000, 10000);
    uint32_t lit = 0;
    for (int i = 0; i < 200; i++) {
        lit += board.outputs.green;
        probe_pass(MILLISECOND);
    }
    ck_assert_uint_eq(lit, 40);

    start_pwm(1000, 200);
    uint32_t high = 0;
    for (int i = 0; i < 1000; i++) {
        ck_assert(board.outputs.green);
        high += peek(0x40020410) & 1;
    }
    ck_assert_double_eq_tol(high, 200, 3);
    poke(TIM3 + CCR3, 0);
    ck_assert(!board.outputs.green);
    poke(TIM3 + CCER, 0x300); // active low
    ck_assert(board.outputs.green);
    ck_assert_str_eq(probe_warnings(), "");
    probe_stop();
}
END_TEST

START_TEST(an_advanced_timer_drives_the_buzzer_only_with_its_main_switch_on)
{
    start();
    poke(0x40020424, 1U << 28);
    poke(0x40020400, 0x80000280);
    poke(TIM1 + CCMR2, 0x50);
    poke(TIM1 + CCER, 0x400);
    ck_assert(!board.outputs.buzzer);
    poke(TIM1 + BDTR, 0x8000);
    ck_assert(board.outputs.buzzer);
    probe_stop();
}
END_TEST

START_TEST(the_rcc_halts_and_resets_a_timer)
{
    start();
    set_period(TIM2, 7999, 1000);
    poke(TIM2 + CR1, 1);
    probe_pass(5500 * MICROSECOND);
    poke(RCC_APB1ENR, 0);
    probe_pass(SECOND);
    poke(RCC_APB1ENR, 1);
    ck_assert_uint_eq(peek(TIM2 + CNT), 5);
    poke(RCC_APB1RSTR, 1);
    poke(RCC_APB1RSTR, 0);
    probe_pass(MILLISECOND);
    ck_assert_uint_eq(peek(TIM2 + CNT), 0);
    ck_assert_uint_eq(peek(TIM2 + ARR), UINT32_MAX);
    probe_stop();
}
END_TEST

static void count_edge(void *context, struct chip_pin_levels levels)
{
    (void)levels;
    ++*(uint32_t *)context;
}

START_TEST(slices_probes_and_snapshots_change_nothing)
{
    start();
    start_pwm(777, 123);
    count_interrupts(TIM3, 29, 9);
    probe_sleep();
    struct chip_snapshot *snapshot = chip_snapshot_take(&chip->processor, NULL);
    probe_pass(77700 * MICROSECOND);
    uint64_t executed = chip->cpu->executed;
    ck_assert_uint_eq(probe_interrupts(), 200);

    chip_snapshot_restore(&chip->processor, snapshot);
    uint32_t edges = 0;
    chip_set_probes(&chip->processor, (struct chip_probes){&edges, .pins_changed = count_edge});
    for (int i = 0; i < 1000; i++) {
        probe_pass(77700);
    }
    ck_assert_uint_eq(chip->cpu->executed, executed);
    ck_assert_uint_eq(edges, 1 + 200);
    chip_snapshot_free(snapshot);
    probe_stop();
}
END_TEST

static void write_at_random(struct timer *twins, struct seeded *random)
{
    static const struct {
        enum timer_register index;
        int32_t most;
    } writes[] = {{TIM_CR1, 0xFF},     {TIM_CR1, 1},   {TIM_SR, 0},       {TIM_EGR, 3},
                  {TIM_CCMR1, 0x7878}, {TIM_CNT, 20},  {TIM_PSC, 2},      {TIM_ARR, 12},
                  {TIM_RCR, 2},        {TIM_CCR1, 14}, {TIM_CCR1 + 1, 14}};
    size_t pick = (size_t)seeded_between(random, 0, COUNT_OF(writes) - 1);
    uint32_t value = (uint32_t)seeded_between(random, 0, writes[pick].most);
    counter_write(twins[0], writes[pick].index, value);
    counter_write(twins[1], writes[pick].index, value);
}

START_TEST(leaping_over_many_periods_is_the_same_as_counting)
{
    struct seeded random = seeded_stream(1, 0);
    struct counter counters[2];
    uint32_t registers[2][TIM_BDTR + 1] = {0};
    struct timer twins[] = {{&counters[0], registers[0], 0xFF, 1},
                            {&counters[1], registers[1], 0xFF, 1}};
    counter_reset(twins[0]);
    counter_reset(twins[1]);
    uint64_t tick = 0;
    for (int round = 0; round < 20000; round++) {
        write_at_random(twins, &random);
        for (int64_t left = seeded_between(&random, 0, 600); left > 0; left--) {
            counter_count_to(twins[0], ++tick);
        }
        counter_count_to(twins[1], tick);
        ck_assert_mem_eq(registers[0], registers[1], sizeof registers[0]);
        ck_assert_mem_eq(counters[0].active, counters[1].active, sizeof counters[0].active);
    }
}
END_TEST

TEST_MAIN(each_timer_has_its_interrupt_and_wakes_the_cpu, only_tim2_and_tim5_count_beyond_16_bits,
          on_a_divided_bus_a_timer_runs_at_twice_its_clock,
          a_new_prescaler_and_a_preloaded_period_wait_for_the_update,
          it_counts_down_both_ways_and_once, a_match_interrupts_and_repetitions_thin_the_updates,
          slow_pwm_blinks_and_fast_pwm_is_a_steady_light,
          an_advanced_timer_drives_the_buzzer_only_with_its_main_switch_on,
          the_rcc_halts_and_resets_a_timer, slices_probes_and_snapshots_change_nothing,
          leaping_over_many_periods_is_the_same_as_counting)
