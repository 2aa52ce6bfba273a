// Drains a full pack, unlit and thinking half of the time, under the firmware's own monitor.

#include "battery.h"
#include "hal.h"
#include "native.h"
#include "suite.h"

#include <stdio.h>

#define TURN_MS 10000
#define WAITING_MHZ 8

static uint32_t thinking_mhz;
static uint32_t weak_at_ms, failing_at_ms;

_Noreturn void firmware_main(struct firmware_sram *sram, struct firmware_ccm *ccm)
{
    (void)sram;
    (void)ccm;
    struct battery battery;
    battery_init(&battery);
    weak_at_ms = 0;
    while (!battery.failing) {
        hal_set_cpu_mhz(hal_millis() / TURN_MS % 2 == 0 ? thinking_mhz : WAITING_MHZ);
        hal_sleep_until(battery.next_sample_at);
        battery_service(&battery, hal_millis());
        if (battery.weak && weak_at_ms == 0) {
            weak_at_ms = hal_millis();
        }
    }
    failing_at_ms = hal_millis();
    hal_reset();
}

_Noreturn void firmware_fault(struct firmware_ccm *ccm, uint32_t address, uint32_t code)
{
    (void)ccm;
    ck_abort_msg("fault %x at %x", code, address);
    hal_reset();
}

static void drain(void)
{
    struct board board;
    board_init(&board, &(struct board_setup){.seed = 1});
    struct processor *processor = native_create(&board);
    while (board.resets == 1 && board.powered) {
        board.changed = false;
        processor->run(processor, NEVER);
    }
    ck_assert(board.powered);
    processor->destroy(processor);
}

START_TEST(the_pack_lasts_as_long_as_the_manual_says)
{
    static const struct {
        uint32_t mhz;
        double hours;
    } expected[] = {{144, 42}, {168, 37.5}, {200, 33.5}, {240, 30}};
    for (size_t i = 0; i < sizeof expected / sizeof expected[0]; i++) {
        thinking_mhz = expected[i].mhz;
        drain();
        double hours = failing_at_ms / 3600e3;
        double warning_minutes = (failing_at_ms - weak_at_ms) / 60e3;
        printf("%u MHz: %.1f h, weak %.1f min before\n", thinking_mhz, hours, warning_minutes);
        fflush(stdout);
        ck_assert_double_eq_tol(hours, expected[i].hours, expected[i].hours * 0.03);
        ck_assert(warning_minutes >= 20 && warning_minutes <= 30);
    }
}
END_TEST

TEST_MAIN(the_pack_lasts_as_long_as_the_manual_says)
