// How the host cuts up the time must not show in anything that an image does.
#include "device_chip.h"
#include "device_snapshot.h"
#include "firmware.h"
#include "suite.h"
#include "text_buffer.h"

#include <inttypes.h>
#include <string.h>

struct watch {
    struct text_buffer log;
    struct seeded dice;
    int32_t longest_slice; // 0 for no slicing
};

static void note_change(void *context, const struct device *device)
{
    struct watch *watch = context;
    const struct board *board = device_board(device);
    text_append_format(&watch->log, "%" PRId64 " %u %d %d %d %.80s\n", board->now, board->mhz,
                       board->asleep, board->outputs.green, board->outputs.buzzer,
                       (const char *)&board->frame);
}

static bool slice(void *context, const struct device *device, int64_t *until)
{
    struct watch *watch = context;
    if (watch->longest_slice > 0) {
        int64_t length = seeded_between(&watch->dice, 1, watch->longest_slice);
        *until = time_earlier(*until, device_now(device) + length);
    }
    return true;
}

static struct text_buffer play(const struct firmware *image, int32_t longest_slice, int taps)
{
    struct watch watch = {.dice = seeded_stream(1, 0), .longest_slice = longest_slice};
    struct device_observer observer = {&watch, .after_change = note_change, .pace = slice};
    struct device *device = firmware_create_device(image, &(struct board_setup){.seed = 1});
    device_add_observer(device, &observer);
    ck_assert(device_run_to(device, 120 * MILLISECOND));
    static const enum pad_key keys[] = {PAD_EN, PAD_D4, PAD_F6, PAD_GO, PAD_H8, PAD_A1};
    for (int i = 0; i < taps; i++) {
        ck_assert(device_tap(device, keys[i]));
    }
    device_destroy(device);
    return watch.log;
}

static void compare_slicings(const char *path, int taps, const char *last_words)
{
    struct problem problem;
    struct firmware *image = firmware_load(path, NULL, &problem);
    ck_assert_msg(image != NULL, "%s", problem.text);
    struct text_buffer whole = play(image, 0, taps);
    ck_assert_ptr_nonnull(strstr(whole.bytes, last_words));
    for (int32_t longest = 2000; longest <= 20000000; longest *= 100) {
        struct text_buffer sliced = play(image, longest, taps);
        ck_assert(strcmp(whole.bytes, sliced.bytes) == 0);
        text_free(&sliced);
    }
    text_free(&whole);
    firmware_free(image);
}

START_TEST(a_stranger_through_keys_a_restart_and_a_fault)
{
    compare_slicings(IMAGES "/stranger.bin", 6, "fault 02000000");
}
END_TEST

START_TEST(our_firmware_up_to_its_start_screen)
{
    compare_slicings(IMAGES "/ct800.bin", 0, "defaults loaded");
}
END_TEST

static struct text_buffer play_on(struct device *device)
{
    struct watch watch = {0};
    struct device_observer observer = {&watch, .after_change = note_change};
    device_add_observer(device, &observer);
    ck_assert(device_run_until_ready(device, MINUTE));
    ck_assert(device_tap(device, PAD_MENU));
    text_append_format(&watch.log, "%s %s %" PRIu64, situation_of(device)->screen_name,
                       situation_of(device)->fen, device_cpu(device)->executed);
    device_remove_observer(device, &observer);
    return watch.log;
}

START_TEST(a_snapshot_goes_on_in_another_device_with_what_the_follower_knew)
{
    struct problem problem;
    struct firmware *image = firmware_load(IMAGES "/ct800.bin", NULL, &problem);
    struct device *first = firmware_create_device(image, &(struct board_setup){.seed = 1});
    struct device *second = firmware_create_device(image, &(struct board_setup){.seed = 2});
    while (!situation_of(first)->has_game) {
        ck_assert(device_step(first, MINUTE));
    }
    struct device_snapshot *snapshot = device_snapshot_take(first, NULL);
    device_snapshot_restore(second, snapshot);
    struct text_buffer logs[] = {play_on(first), play_on(second)};
    ck_assert_ptr_nonnull(strstr(logs[1].bytes, "RNBQKBNR w"));
    ck_assert(strcmp(logs[0].bytes, logs[1].bytes) == 0);
    text_free(&logs[0]);
    text_free(&logs[1]);
    device_snapshot_free(snapshot);
    device_destroy(first);
    device_destroy(second);
    firmware_free(image);
}
END_TEST

TEST_MAIN(a_stranger_through_keys_a_restart_and_a_fault, our_firmware_up_to_its_start_screen,
          a_snapshot_goes_on_in_another_device_with_what_the_follower_knew)
