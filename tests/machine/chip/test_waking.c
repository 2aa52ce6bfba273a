// What goes on in stop mode, and ends it: external interrupts and the real-time clock.
#include "probe.h"
#include "suite.h"

#include "allocation.h"

#define RCC_CR 0x40023800
#define RCC_CFGR 0x40023808
#define RCC_BDCR 0x40023870
#define PWR_CR 0x40007000
#define SCB_SCR 0xE000ED10
#define SYSCFG_EXTICR2 0x4001380C
#define EXTI_IMR 0x40013C00
#define EXTI_RTSR 0x40013C08
#define EXTI_FTSR 0x40013C0C
#define EXTI_SWIER 0x40013C10
#define EXTI_PR 0x40013C14
#define RTC_TR 0x40002800
#define RTC_DR 0x40002804
#define RTC_CR 0x40002808
#define RTC_ISR 0x4000280C
#define RTC_WUTR 0x40002814
#define RTC_ALRMAR 0x4000281C
#define RTC_WPR 0x40002824
#define RTC_SSR 0x40002828

static void open_gates(void)
{
    poke(0x40023830, 7);
    poke(0x40023840, 1 << 28 | 1);
    poke(0x40023844, 1 << 14);
    poke(PWR_CR, 0x4100);
}

static void start(void)
{
    probe_start();
    open_gates();
}

static void set_key(enum pad_key key, bool down)
{
    probe_apply((struct board_input){.kind = down ? INPUT_PRESS : INPUT_RELEASE, .key = key});
    probe_pass(MILLISECOND);
}

static void switch_to(enum power_source source)
{
    probe_apply((struct board_input){.kind = INPUT_POWER, .source = source});
}

static void watch_line(uint32_t line, uint32_t edges, uint32_t interrupt)
{
    poke(edges, 1U << line);
    poke(EXTI_IMR, 1U << line);
    probe_enable_interrupt(interrupt, (struct acknowledgement){EXTI_PR, 1U << line});
}

static void watch_light_key(void)
{
    poke(0x4002000C, 0x64000004);
    watch_line(1, EXTI_FTSR, 7);
}

static void stop(void)
{
    poke(SCB_SCR, 4);
    probe_sleep();
}

// Returns a moment after the calendar has started, on the watch crystal.
static void set_calendar(uint32_t control, uint32_t date, uint32_t time)
{
    poke(RCC_BDCR, 0x8101);
    poke(RTC_WPR, 0xCA);
    poke(RTC_WPR, 0x53);
    poke(RTC_ISR, 0x80);
    ck_assert(peek(RTC_ISR) & 0x40);
    poke(RTC_CR, control);
    poke(RTC_TR, time);
    poke(RTC_DR, date);
    poke(RTC_ISR, 0);
}

// By the light key's interrupt, which returns to an endless loop.
static void wake(void)
{
    peek(0);
    probe_apply((struct board_input){.kind = INPUT_PRESS, .key = PAD_LIGHT});
    probe_pass(10 * MICROSECOND);
    probe_apply((struct board_input){.kind = INPUT_RELEASE, .key = PAD_LIGHT});
}

START_TEST(a_line_interrupts_at_its_chosen_edges)
{
    start();
    watch_light_key();
    set_key(PAD_LIGHT, true);
    set_key(PAD_LIGHT, false);
    ck_assert_uint_eq(probe_interrupts(), 1);
    poke(EXTI_RTSR, 2);
    set_key(PAD_LIGHT, true);
    set_key(PAD_LIGHT, false);
    ck_assert_uint_eq(probe_interrupts(), 3);
    poke(EXTI_SWIER, 2);
    ck_assert_uint_eq(probe_interrupts(), 4);
    poke(EXTI_IMR, 0);
    set_key(PAD_LIGHT, true);
    ck_assert_uint_eq(probe_interrupts(), 4);
    ck_assert_str_eq(probe_warnings(), "");
    probe_stop();
}
END_TEST

START_TEST(a_column_of_the_keypad_interrupts_once_its_port_is_chosen)
{
    start();
    poke(0x4002080C, 0x15400);
    poke(0x40020800, 0x55);
    watch_line(6, EXTI_FTSR, 23);
    set_key(PAD_B2, true);
    set_key(PAD_B2, false);
    ck_assert_uint_eq(probe_interrupts(), 0);
    poke(SYSCFG_EXTICR2, 0x200);
    set_key(PAD_A1, true);
    ck_assert_uint_eq(probe_interrupts(), 0);
    set_key(PAD_F6, true);
    ck_assert_uint_eq(probe_interrupts(), 1);
    probe_stop();
}
END_TEST

START_TEST(stop_mode_halts_the_clocks_and_ends_on_the_internal_oscillator)
{
    start();
    watch_light_key();
    poke(RCC_CR, 0x10081);
    poke(RCC_CFGR, 1);
    poke(0x40000000, 1);
    poke(0xE000E014, 7999);
    poke(0xE000E010, 7);
    stop();
    probe_pass(HOUR);
    ck_assert(board_is_idle(&board));
    ck_assert_uint_eq(probe_interrupts(), 0);
    wake();
    ck_assert_uint_eq(probe_interrupts(), 1);
    ck_assert_uint_lt(peek(0x40000024), 1000);
    ck_assert_uint_eq(peek(RCC_CFGR), 0);
    ck_assert_uint_eq(peek(RCC_CR), 0x83);
    ck_assert_uint_eq(board.mhz, 16);
    probe_stop();
}
END_TEST

START_TEST(the_calendar_knows_months_leap_years_weekdays_and_noon)
{
    static const struct {
        uint32_t control, date, time;
        int64_t passes;
        uint32_t later_date, later_time;
    } rows[] = {
        {0, 0x246228, 0x235959, SECOND, 0x248229, 0x000000},
        {0, 0x234228, 0x235959, SECOND, 0x236301, 0x000000},
        {0, 0x23F231, 0x235959, SECOND, 0x242101, 0x000000},
        {0, 0x999231, 0x235959, SECOND, 0x00A101, 0x000000},
        {0, 0x242101, 0x093000, 400 * DAY + 61 * MINUTE, 0x254204, 0x103100},
        {0x40, 0x242101, 0x115959, SECOND, 0x242101, 0x520000},
        {0x40, 0x242101, 0x515959, SECOND, 0x244102, 0x120000},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        start();
        watch_light_key();
        set_calendar(rows[i].control, rows[i].date, rows[i].time);
        ck_assert_uint_eq(peek(RTC_TR), rows[i].time);
        stop();
        probe_pass(rows[i].passes + 500 * MILLISECOND);
        wake();
        ck_assert_uint_eq(peek(RTC_TR), rows[i].later_time);
        ck_assert_uint_eq(peek(RTC_DR), rows[i].later_date);
        ck_assert_double_eq_tol(peek(RTC_SSR), 127, 2);
        ck_assert_str_eq(probe_warnings(), "");
        probe_stop();
    }
}
END_TEST

START_TEST(the_calendar_runs_on_without_power_until_the_backup_domain_is_lost)
{
    start();
    set_calendar(0, 0x242101, 0);
    switch_to(POWER_OFF);
    probe_pass(2 * DAY + 3 * SECOND);
    switch_to(POWER_USB);
    ck_assert_uint_eq(peek(RTC_DR), 0x246103);
    ck_assert_uint_eq(peek(RTC_TR), 3);
    switch_to(POWER_OFF);
    probe_pass(8 * DAY);
    switch_to(POWER_USB);
    ck_assert_uint_eq(peek(RTC_DR), 0x2101);
    ck_assert_uint_eq(peek(RCC_BDCR), 0);

    open_gates();
    set_calendar(0, 0x242101, 0);
    poke(0x40002850, 5);
    poke(RCC_BDCR, 1 << 16);
    ck_assert_uint_eq(peek(RTC_DR), 0x2101);
    ck_assert_uint_eq(peek(0x40002850), 0);
    probe_stop();
}
END_TEST

START_TEST(the_wake_up_timer_ends_stop_mode_each_time_that_its_flag_was_cleared)
{
    start();
    set_calendar(0, 0x242101, 0);
    watch_line(22, EXTI_RTSR, 3);
    poke(RTC_WUTR, 2047); // of 2048 Hz
    poke(RTC_CR, 0x4400);
    stop();
    probe_pass(999 * MILLISECOND);
    ck_assert_uint_eq(probe_interrupts(), 0);
    peek(0); // it stays awake afterwards
    probe_pass(1500 * MILLISECOND);
    ck_assert_uint_eq(probe_interrupts(), 1);
    poke(RTC_ISR, 0);
    stop();
    probe_pass(500 * MILLISECOND);
    ck_assert_uint_eq(probe_interrupts(), 1);
    probe_pass(2 * MILLISECOND);
    ck_assert_uint_eq(probe_interrupts(), 2);
    ck_assert_str_eq(probe_warnings(), "");
    probe_stop();
}
END_TEST

START_TEST(an_alarm_comes_when_its_unmasked_fields_match)
{
    start();
    set_calendar(0, 0x242101, 0x065900);
    watch_line(17, EXTI_RTSR, 41);
    poke(RTC_ALRMAR, 0x80070005);
    poke(RTC_CR, 0x1100);
    stop();
    probe_pass(64990 * MILLISECOND);
    ck_assert_uint_eq(probe_interrupts(), 0);
    probe_pass(20 * MILLISECOND);
    ck_assert_uint_eq(probe_interrupts(), 1);
    probe_stop();
}
END_TEST

TEST_MAIN(a_line_interrupts_at_its_chosen_edges,
          a_column_of_the_keypad_interrupts_once_its_port_is_chosen,
          stop_mode_halts_the_clocks_and_ends_on_the_internal_oscillator,
          the_calendar_knows_months_leap_years_weekdays_and_noon,
          the_calendar_runs_on_without_power_until_the_backup_domain_is_lost,
          the_wake_up_timer_ends_stop_mode_each_time_that_its_flag_was_cleared,
          an_alarm_comes_when_its_unmasked_fields_match)
