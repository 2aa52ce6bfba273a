// What the flows cannot see: the cursor, the bus, and the device's own contract.

#include "device_state.h"
#include "firmware.h"
#include "suite.h"

static struct device *device;

static void switch_on(void)
{
    device = firmware_create_device(NULL, &(struct board_setup){.seed = 1});
    ck_assert(device_run_until_ready(device, MINUTE));
}

// Row and column count from 1; both are 0 for no cursor.
static void tap_and_expect_cursor(enum pad_key key, int row, int column)
{
    ck_assert(device_tap(device, key));
    const struct lcd_frame *frame = &device_board(device)->frame;
    ck_assert_int_eq(frame->cursor_row + frame->underline, row);
    ck_assert_int_eq(frame->cursor_column + frame->underline, column);
}

START_TEST(the_cursor_marks_the_next_input_cell)
{
    static const struct {
        enum pad_key key;
        int row, column;
    } taps[] = {
        {PAD_CL, 4, 6}, {PAD_E5, 4, 7},   {PAD_B2, 4, 9},   {PAD_E5, 4, 10}, {PAD_D4, 4, 11},
        {PAD_A1, 0, 0}, {PAD_CL, 4, 6},   {PAD_MENU, 0, 0}, {PAD_C3, 0, 0},  {PAD_B2, 0, 0},
        {PAD_EN, 3, 1}, {PAD_E5, 3, 2},   {PAD_A1, 0, 0},   {PAD_EN, 3, 1},  {PAD_D4, 3, 2},
        {PAD_A1, 3, 5}, {PAD_MENU, 4, 6},
    };
    switch_on();
    for (size_t i = 0; i < sizeof taps / sizeof taps[0]; i++) {
        tap_and_expect_cursor(taps[i].key, taps[i].row, taps[i].column);
    }
    ck_assert_uint_eq(device_board(device)->lcd.lost_bytes, 0);
    device_destroy(device);
}
END_TEST

static bool cancel_after_three_seconds(void *context, const struct device *paced, int64_t *until)
{
    (void)context;
    *until = time_earlier(*until, 3 * SECOND);
    return device_now(paced) < 3 * SECOND;
}

START_TEST(a_pace_hook_limits_and_cancels_and_no_key_stays_down)
{
    switch_on();
    struct device_observer observer = {.pace = cancel_after_three_seconds};
    device_add_observer(device, &observer);
    ck_assert(!device_run_to(device, MINUTE));
    ck_assert_int_eq(device_now(device), 3 * SECOND);
    ck_assert(!device_tap(device, PAD_GO));
    ck_assert_uint_eq(device_board(device)->keys, 0);
    device_remove_observer(device, &observer);
    ck_assert(device_run_to(device, MINUTE));
    device_destroy(device);
}
END_TEST

static void press_from_hook(void *context, const struct device *observed)
{
    (void)context;
    (void)observed;
    device_set_key(device, PAD_GO, true);
}

static bool step_from_hook(void *context, const struct device *paced, int64_t *until)
{
    (void)context;
    *until = time_earlier(*until, device_now(paced) + SECOND);
    ck_assert(!device_step(device, *until));
    return true;
}

START_TEST(a_device_that_is_driven_from_its_own_hook_fails)
{
    struct device_observer observers[] = {{.after_change = press_from_hook},
                                          {.pace = step_from_hook}};
    for (int i = 0; i < 2; i++) {
        switch_on();
        device_add_observer(device, &observers[i]);
        ck_assert(!device_tap(device, PAD_MENU));
        ck_assert_str_eq(device_failure(device),
                         "the device was driven from inside one of its own hooks");
        ck_assert_uint_eq(device_board(device)->keys & 1U << PAD_GO, 0);
        device_destroy(device);
    }
}
END_TEST

START_TEST(a_restart_voids_what_was_announced)
{
    switch_on();
    const struct situation *situation = situation_of(device);
    ck_assert(situation->has_game && situation->computer_plays[BLACK]);
    device_apply(device, &(struct board_input){.kind = INPUT_POWER, .source = POWER_OFF});
    ck_assert(situation->has_game && situation->screen == SCREEN_UNKNOWN);
    device_apply(device, &(struct board_input){.kind = INPUT_POWER, .source = POWER_USB});
    ck_assert(!situation->has_game);
    device_destroy(device);
}
END_TEST

static void expect_the_save_to_come_first(void *context, const struct device *writing,
                                          uint32_t offset, uint8_t byte)
{
    (void)offset;
    (void)byte;
    ++*(int *)context;
    ck_assert_int_eq(situation_of(writing)->game.ply, 0);
}

// The window shows what is announced, and may be closed the moment it does.
START_TEST(a_move_is_saved_before_it_is_announced)
{
    switch_on();
    int bytes_written = 0;
    struct device_observer observer = {&bytes_written,
                                       .before_backup_write = expect_the_save_to_come_first};
    device_add_observer(device, &observer);
    ck_assert(device_tap(device, PAD_GO));
    ck_assert_int_eq(situation_of(device)->game.ply, 1);
    ck_assert_int_gt(bytes_written, 0);
    device_destroy(device);
}
END_TEST

TEST_MAIN(a_move_is_saved_before_it_is_announced, the_cursor_marks_the_next_input_cell,
          a_pace_hook_limits_and_cancels_and_no_key_stays_down,
          a_device_that_is_driven_from_its_own_hook_fails, a_restart_voids_what_was_announced)
