#include "board.h"
#include "suite.h"

static struct board board;

static void switch_on(void)
{
    board_init(&board, &(struct board_setup){.seed = 1});
}

static void pass(int64_t duration)
{
    int64_t end = board.now + duration;
    while (board.now < end) {
        board_advance(&board, end);
    }
}

static void force(int32_t millivolts, int64_t over, int64_t lasting)
{
    board_apply(&board, &(struct board_input){.kind = INPUT_CELL_VOLTS,
                                              .volts = {millivolts * 1000, over, lasting}});
}

static void fit(struct pack_model pack)
{
    board_apply(&board, &(struct board_input){.kind = INPUT_FIT_PACK, .pack = pack});
}

static int32_t microvolts(void)
{
    return supply_cell_microvolts(&board.supply, board.now);
}

START_TEST(the_current_follows_clock_and_backlight)
{
    static const int32_t milliamps[][2] = {{8, 18}, {144, 70}, {168, 81}, {200, 93}, {240, 107}};
    switch_on();
    board_switch(&board, POWER_USB);
    for (size_t i = 0; i < sizeof milliamps / sizeof milliamps[0]; i++) {
        board_set_mhz(&board, milliamps[i][0]);
        ck_assert_int_eq(supply_microamps(&board.supply), milliamps[i][1] * 1000);
    }
    board_set_outputs(&board, (struct board_outputs){.backlight = true});
    ck_assert_int_eq(supply_microamps(&board.supply), 135000);
    pass(100 * HOUR);
    ck_assert_int_eq(supply_charge_ppm(&board.supply, board.now), PACK_FULL_PPM);
}
END_TEST

START_TEST(the_pack_sags_by_its_resistance)
{
    switch_on();
    fit((struct pack_model){CELL_ALKALINE, 2200, 500000, 1000});
    int32_t waiting = microvolts();
    board_set_mhz(&board, 168);
    // (81 - 18) mA / 0.94 through 1 ohm.
    ck_assert_int_eq((waiting - microvolts()) / 100, 670);
}
END_TEST

START_TEST(a_dip_returns_to_the_ramp_that_went_on_under_it)
{
    switch_on();
    force(1300, 0, 0);
    force(1100, 100 * SECOND, 0);
    pass(25 * SECOND);
    ck_assert_int_eq(microvolts() / 100, 12500);
    force(800, 0, 25 * SECOND);
    ck_assert_int_eq(microvolts(), 800000);
    pass(25 * SECOND);
    ck_assert_int_eq(microvolts() / 100, 12000);
    pass(DAY);
    ck_assert_int_eq(microvolts(), 1100000);
}
END_TEST

static int64_t time_of_brown_out(int64_t slice)
{
    switch_on();
    fit((struct pack_model){CELL_NIMH, 10, PACK_FULL_PPM, 50});
    while (board.powered) {
        board_advance(&board, board.now + slice);
    }
    return board.now;
}

START_TEST(a_flat_pack_stops_the_device_at_one_exact_time)
{
    int64_t time = time_of_brown_out(DAY);
    ck_assert_int_eq(time_of_brown_out(7 * MILLISECOND + 1), time);
    ck_assert_int_eq(time / MINUTE, 29); // 9.5 mAh at 19.1 mA
    pass(DAY);
    ck_assert(!board.powered);
}
END_TEST

START_TEST(a_ramp_blows_the_fuse_as_it_passes_7_5_volts)
{
    switch_on();
    force(1375, 0, 0);
    force(2375, 2 * SECOND, 0);
    pass(SECOND - MILLISECOND);
    ck_assert(board.powered);
    pass(2 * MILLISECOND);
    force(1300, 0, 0);
    pass(SECOND);
    ck_assert(!board.powered);
}
END_TEST

START_TEST(readings_carry_one_step_of_noise_or_the_ripple)
{
    switch_on();
    board_switch(&board, POWER_USB);
    for (int32_t ripple = 0; ripple <= 100; ripple += 100) {
        board_apply(&board, &(struct board_input){.kind = INPUT_NOISE, .millivolts = ripple});
        uint32_t lowest = SUPPLY_ADC_MAX;
        uint32_t highest = 0;
        for (int i = 0; i < 10000; i++) {
            uint32_t code = supply_read_adc(&board.supply, board.now);
            lowest = code < lowest ? code : lowest;
            highest = code > highest ? code : highest;
        }
        ck_assert_uint_eq(lowest, ripple == 0 ? 2067 : 2026);
        ck_assert_uint_eq(highest, ripple == 0 ? 2069 : 2111);
    }
}
END_TEST

START_TEST(a_cut_tears_exactly_one_byte_and_leaves_the_switch_off)
{
    switch_on();
    struct backup_contents before = board.backup.contents;
    board_apply(&board, &(struct board_input){.kind = INPUT_CUT_POWER, .count = 2});
    for (uint32_t offset = 0; offset < 4; offset++) {
        board_write_backup(&board, offset, 0x55);
    }
    const uint8_t *bytes = board.backup.contents.bytes;
    ck_assert(bytes[0] == 0x55 && bytes[1] == 0x55 && bytes[2] != 0x55);
    ck_assert_mem_eq(bytes + 3, before.bytes + 3, BACKUP_RAM_BYTES - 3);
    ck_assert(!board.powered && board.supply.source == POWER_OFF);
}
END_TEST

TEST_MAIN(the_current_follows_clock_and_backlight, the_pack_sags_by_its_resistance,
          a_dip_returns_to_the_ramp_that_went_on_under_it,
          a_flat_pack_stops_the_device_at_one_exact_time,
          a_ramp_blows_the_fuse_as_it_passes_7_5_volts,
          readings_carry_one_step_of_noise_or_the_ripple,
          a_cut_tears_exactly_one_byte_and_leaves_the_switch_off)
