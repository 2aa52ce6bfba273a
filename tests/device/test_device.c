#include "device_state.h"
#include "suite.h"

START_TEST(a_fresh_device_reaches_a_new_game)
{
    struct device *device = device_create(&(struct board_setup){.seed = 1}, NULL);
    ck_assert(device_run_until_ready(device, MINUTE));
    struct device_state state;
    device_read_state(device, &state);
    ck_assert_str_eq(state.lcd[0], "new game            ");
    ck_assert(state.idle);
    ck_assert_uint_eq(state.mhz, 8);
    ck_assert(device_run_to(device, HOUR));
    ck_assert_uint_eq(device_board(device)->lcd.lost_bytes, 0);
    device_destroy(device);
}
END_TEST

TEST_MAIN(a_fresh_device_reaches_a_new_game)
