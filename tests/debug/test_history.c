// The history of an image's run, within its budget of memory.
#include "suite.h"

#include "device_chip.h"
#include "firmware.h"
#include "history.h"

#include <string.h>
#include <zlib.h>

#define TAPS 8
#define SNAPSHOTS_IN_A_PAUSE 3
#define ROOM ((size_t)560 << 10) // beyond the first snapshot

// All that a rerun must bring back.
struct moment {
    int64_t time;
    uint64_t executed;
    unsigned long ram;
    struct lcd_frame frame;
};

static struct firmware *image;
static struct device *device;
static struct history *history;
static struct moment before_inputs[2 * TAPS];
static size_t input_count, budget;

static struct moment moment_of(const struct device *any)
{
    struct core core = core_of(device_cpu(any));
    unsigned long ram =
        crc32(crc32(0, core.ccm.bytes, core.ccm.readable), core.sram.bytes, core.sram.readable);
    return (struct moment){device_now(any), device_cpu(any)->executed, ram,
                           device_board(any)->frame};
}

static void assert_is_before_input(const struct device *any, size_t number)
{
    struct moment moment = moment_of(any);
    const struct moment *wanted = &before_inputs[number];
    ck_assert_int_eq(moment.time, wanted->time);
    ck_assert_uint_eq(moment.executed, wanted->executed);
    ck_assert_uint_eq(moment.ram, wanted->ram);
    ck_assert(memcmp(&moment.frame, &wanted->frame, sizeof moment.frame) == 0);
}

static void note_input(void *context, const struct device *any, const struct board_input *input)
{
    (void)context;
    (void)input;
    before_inputs[input_count++] = moment_of(any);
}

// The history spaces its snapshots by the host's effort, so a fixed pause would be too short on a
// fast host.
static void run_until_a_snapshot(void)
{
    uint64_t start = device_cpu(device)->executed;
    while (history_before_instruction(history, device_cpu(device)->executed)->executed <= start) {
        ck_assert(device_run_to(device, device_now(device) + SECOND));
    }
}

static void tap_after_pauses(size_t taps, enum pad_key key)
{
    for (size_t i = 0; i < taps; i++) {
        for (int snapshot = 0; snapshot < SNAPSHOTS_IN_A_PAUSE; snapshot++) {
            run_until_a_snapshot();
        }
        ck_assert(device_tap(device, i % 2 == 0 ? key : PAD_CL));
    }
}

static void start(void)
{
    static struct device_observer observer = {.before_input = note_input};
    struct problem problem;
    image = firmware_load(IMAGE, NULL, &problem);
    device = firmware_create_device(image, &(struct board_setup){.seed = 1});
    budget = history_bytes(history_keep(device, 0)) + ROOM;
    history = history_keep(device, budget);
    input_count = 0;
    device_add_observer(device, &observer);
    tap_after_pauses(TAPS, PAD_MENU);
}

static void assert_reruns(struct rerun *rerun, size_t number)
{
    rerun_begin(rerun, history_before_input(history, number));
    ck_assert(rerun_to_input(rerun, number));
    assert_is_before_input(rerun->twin, number);
}

static void stop(struct rerun *rerun)
{
    device_destroy(rerun->twin);
    device_destroy(device);
    firmware_free(image);
}

START_TEST(thinned_snapshots_stay_spread_out_and_reach_every_input)
{
    start();
    ck_assert_uint_le(history_bytes(history), budget);
    ck_assert_uint_gt(history_bytes(history), budget - ROOM / 4);
    uint64_t half = device_cpu(device)->executed / 2;
    const struct checkpoint *middle = history_before_instruction(history, half);
    ck_assert_uint_gt(middle->executed, 0);
    ck_assert_uint_gt(history_before_instruction(history, 2 * half - half / 8)->executed,
                      middle->executed);
    struct rerun rerun = {history, .twin = device_create_twin(device)};
    for (size_t number = input_count; number-- > 0;) {
        assert_reruns(&rerun, number);
    }
    stop(&rerun);
}
END_TEST

START_TEST(after_going_back_the_new_run_replaces_the_old)
{
    start();
    struct rerun rerun = {history, .twin = device_create_twin(device)};
    assert_reruns(&rerun, TAPS);
    history_go_back(history, &rerun);
    assert_is_before_input(device, TAPS);
    input_count = TAPS;
    tap_after_pauses(TAPS / 2, PAD_INFO);
    for (size_t number = TAPS - 1; number < input_count; number++) {
        assert_reruns(&rerun, number);
    }
    stop(&rerun);
}
END_TEST

TEST_MAIN(thinned_snapshots_stay_spread_out_and_reach_every_input,
          after_going_back_the_new_run_replaces_the_old)
