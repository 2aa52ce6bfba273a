#include "hal.h"
#include "native.h"
#include "suite.h"

#include <string.h>

static struct board board;
static struct processor *processor;

// The firmware of the present test, and what it has noted.
static void (*program)(void);
static uint64_t ram_at_start;
static uint32_t fault_code;
static uint32_t noted;

static _Noreturn void sleep_for_ever(void)
{
    for (;;) {
        hal_keys();
        hal_sleep_until(hal_millis() + 1000000);
    }
}

_Noreturn void firmware_main(struct firmware_sram *sram, struct firmware_ccm *ccm)
{
    (void)ccm;
    memcpy(&ram_at_start, sram, sizeof ram_at_start);
    program();
    sleep_for_ever();
}

_Noreturn void firmware_fault(struct firmware_ccm *ccm, uint32_t address, uint32_t code)
{
    (void)ccm;
    (void)address;
    fault_code = code;
    sleep_for_ever();
}

static const char *run_to(int64_t until)
{
    const char *failure = NULL;
    while (failure == NULL && board.now < until) {
        board.changed = false;
        failure = processor->run(processor, until);
    }
    return failure;
}

static const char *start(void (*firmware)(void), uint32_t seed, int64_t until)
{
    program = firmware;
    board_init(&board, &(struct board_setup){.seed = seed});
    processor = native_create(&board);
    return run_to(until);
}

static void work_at_two_clocks(void)
{
    hal_set_cpu_mhz(144);
    hal_work(720000000);
    hal_set_cpu_mhz(240);
    hal_work(720000000);
    noted = hal_millis();
}

START_TEST(work_takes_its_cycles_at_the_present_clock)
{
    ck_assert_ptr_null(start(work_at_two_clocks, 1, MINUTE));
    ck_assert_uint_eq(noted, 5000 + 3000);
    processor->destroy(processor);
}
END_TEST

START_TEST(ram_holds_seeded_garbage_anew_at_each_power_on_only)
{
    start(work_at_two_clocks, 1, SECOND);
    uint64_t first = ram_at_start;
    board_reset(&board, RESET_PIN);
    run_to(2 * SECOND);
    ck_assert_uint_eq(ram_at_start, first);
    board_switch(&board, POWER_USB);
    run_to(3 * SECOND);
    ck_assert_uint_ne(ram_at_start, first);
    for (uint32_t seed = 1; seed <= 2; seed++) {
        processor->destroy(processor);
        start(work_at_two_clocks, seed, SECOND);
        ck_assert((ram_at_start == first) == (seed == 1));
    }
    processor->destroy(processor);
}
END_TEST

static void forget_the_watchdog(void)
{
    noted = hal_reset_cause();
    hal_watchdog_start(2000);
}

START_TEST(a_loop_that_stops_kicking_is_reset)
{
    start(forget_the_watchdog, 1, 1990 * MILLISECOND);
    ck_assert_uint_eq(noted, HAL_RESET_POWER_ON);
    run_to(2010 * MILLISECOND);
    ck_assert_uint_eq(noted, HAL_RESET_WATCHDOG);
    processor->destroy(processor);
}
END_TEST

static void loop_without_the_hal(void)
{
    for (;;) {
    }
}

START_TEST(a_loop_that_never_lets_time_pass_is_reported)
{
    ck_assert_pstr_eq(start(loop_without_the_hal, 1, SECOND),
                      "the firmware stalled: it runs in a loop that never lets time pass");
    ck_assert_ptr_nonnull(run_to(SECOND));
    processor->destroy(processor);
}
END_TEST

static void write_beyond_the_backup_ram(void)
{
    hal_backup_write(HAL_BACKUP_BYTES - 1, (const uint8_t[]){1, 2}, 2);
}

START_TEST(a_wild_backup_write_is_a_processor_fault)
{
    start(write_beyond_the_backup_ram, 1, SECOND);
    ck_assert_uint_ne(fault_code, 0);
    processor->destroy(processor);
}
END_TEST

static void sleep_over_the_wrap(void)
{
    for (int day = 0; day < 50; day++) {
        hal_sleep_until(hal_millis() + (uint32_t)(DAY / MILLISECOND));
    }
    noted = hal_millis();
}

START_TEST(the_millisecond_count_wraps)
{
    program = sleep_over_the_wrap;
    board_init(&board, &(struct board_setup){.seed = 1, .power = POWER_USB});
    processor = native_create(&board);
    run_to(51 * DAY);
    ck_assert_uint_eq(noted, 50 * DAY / MILLISECOND - (INT64_C(1) << 32));
    processor->destroy(processor);
}
END_TEST

TEST_MAIN(work_takes_its_cycles_at_the_present_clock,
          ram_holds_seeded_garbage_anew_at_each_power_on_only, a_loop_that_stops_kicking_is_reset,
          a_loop_that_never_lets_time_pass_is_reported, a_wild_backup_write_is_a_processor_fault,
          the_millisecond_count_wraps)
