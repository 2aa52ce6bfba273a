// The parts of the window that need no window: pacing, the input queue and the voltage log.

#include "model.h"
#include "suite.h"

#include <string.h>

START_TEST(the_pacer_grants_a_multiple_of_host_time)
{
    struct pacer pacer = {0};
    pacer_start(&pacer, 5 * SECOND, 0);
    pacer_tick(&pacer, 5 * SECOND + 20 * MILLISECOND, 0, 10);
    ck_assert_int_eq(pacer.horizon, 200 * MILLISECOND);
    pacer_hold(&pacer, HOUR, 200 * MILLISECOND);
    pacer_tick(&pacer, HOUR + MILLISECOND, 200 * MILLISECOND, 1);
    ck_assert_int_eq(pacer.horizon, 201 * MILLISECOND);
}
END_TEST

// Three seconds of a host that manages this share of real time.
static struct pacer pacer_after_running_at(int percent)
{
    struct pacer pacer = {0};
    int64_t virtual_now = 0;
    pacer_start(&pacer, 0, 0);
    for (int64_t host = 0; host <= 3 * SECOND; host += 20 * MILLISECOND) {
        pacer_tick(&pacer, host, virtual_now, 1);
        virtual_now = time_earlier(pacer.horizon, virtual_now + 20 * MILLISECOND * percent / 100);
    }
    ck_assert_int_le(pacer.horizon - virtual_now, 200 * MILLISECOND);
    return pacer;
}

START_TEST(the_pacer_measures_a_lag_and_runs_up_no_debt)
{
    struct pacer slow = pacer_after_running_at(60);
    struct pacer fast = pacer_after_running_at(300);
    ck_assert_int_eq(slow.percent_achieved, 60);
    ck_assert(pacer_is_lagging(&slow));
    ck_assert(!pacer_is_lagging(&fast));
}
END_TEST

static void work_for(struct input_queue *queue, struct device *device, int64_t duration)
{
    int64_t end = device_now(device) + duration;
    while (device_now(device) < end) {
        struct board_input input;
        if (input_queue_take(queue, device, false, &input)) {
            device_apply(device, &input);
        }
        ck_assert(device_step(device, time_earlier(end, input_queue_due(queue, device, false))));
    }
}

START_TEST(overlapping_presses_become_separate_taps)
{
    static const enum pad_key keys[] = {PAD_E5, PAD_B2, PAD_E5, PAD_D4};
    struct device *device = firmware_create_device(NULL, &(struct board_setup){.seed = 1});
    struct input_queue queue = {0};
    char row[LCD_ROW_TEXT_SIZE];
    work_for(&queue, device, 3 * SECOND);
    for (int i = 0; i < 4; i++) {
        input_queue_press(&queue, keys[i], true);
    }
    input_queue_release(&queue, PAD_E5); // long since followed by another
    work_for(&queue, device, SECOND);
    lcd_frame_row_text(&device_board(device)->frame, 3, row);
    ck_assert_ptr_nonnull(strstr(row, "e2-e4"));
    ck_assert_uint_eq(device_board(device)->keys, 1U << PAD_D4);
    ck_assert(!input_queue_is_done(&queue, device));
    input_queue_release(&queue, PAD_D4);
    work_for(&queue, device, SECOND);
    ck_assert_uint_eq(device_board(device)->keys, 0);
    ck_assert(input_queue_is_done(&queue, device));
    input_queue_free(&queue);
    device_destroy(device);
}
END_TEST

START_TEST(the_voltage_log_keeps_a_dip_between_two_samples)
{
    static struct board board;
    struct voltage_log log = {0};
    const struct board_input dip = {.kind = INPUT_CELL_VOLTS,
                                    .volts = {900000, 0, 20 * MILLISECOND}};
    board_init(&board, &(struct board_setup){.power = POWER_OFF});
    for (int step = 0; step < 7000; step++) {
        if (step == 6510) {
            board_apply(&board, &dip);
        }
        voltage_log_observe(&log, &board, 1);
        for (int64_t until = board.now + 10 * MILLISECOND; board.now < until;) {
            board_advance(&board, until);
        }
    }
    ck_assert_uint_eq(log.count, VOLTAGE_LOG_SAMPLES);
    for (size_t i = 0; i < VOLTAGE_LOG_SAMPLES; i++) {
        struct voltage_sample sample = log.samples[i];
        ck_assert_int_eq(sample.time, 10 * SECOND + (int64_t)i * 250 * MILLISECOND);
        ck_assert_int_eq(sample.microvolts == 900000, sample.time == 65 * SECOND);
    }
    voltage_log_rewind(&log, 11 * SECOND);
    ck_assert_uint_eq(log.count, 5);
}
END_TEST

TEST_MAIN(the_pacer_grants_a_multiple_of_host_time, the_pacer_measures_a_lag_and_runs_up_no_debt,
          overlapping_presses_become_separate_taps, the_voltage_log_keeps_a_dip_between_two_samples)
