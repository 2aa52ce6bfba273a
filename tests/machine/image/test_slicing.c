// How the host cuts up the time must not show in anything that an image does.
#include "allocation.h"
#include "core.h"
#include "device_chip.h"
#include "device_snapshot.h"
#include "firmware.h"
#include "suite.h"
#include "text_buffer.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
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

// --- The fast ways of running against the referee

struct contender {
    struct device *device;
    struct watch watch;
    struct device_observer observer;
};

static void enter(struct contender *contender, const struct firmware *image, enum cpu_method method,
                  int32_t longest_slice)
{
    contender->watch = (struct watch){.dice = seeded_stream(1, 0), .longest_slice = longest_slice};
    contender->observer =
        (struct device_observer){&contender->watch, .after_change = note_change, .pace = slice};
    cpu_choose_usual_method(method);
    contender->device = firmware_create_device(image, &(struct board_setup){.seed = 1});
    device_add_observer(contender->device, &contender->observer);
    ck_assert(device_run_until_ready(contender->device, MINUTE));
}

static void require_same(const struct contender *a, const struct contender *b)
{
    const struct cpu *x = device_cpu(a->device);
    const struct cpu *y = device_cpu(b->device);
    struct core first = core_of(x);
    struct core second = core_of(y);
    ck_assert_uint_eq(x->executed, y->executed);
    ck_assert_mem_eq(first.r, second.r, sizeof first.r);
    ck_assert_uint_eq(first.xpsr, second.xpsr);
    ck_assert(memcmp(first.sram.bytes, second.sram.bytes, first.sram.readable) == 0);
    ck_assert(memcmp(first.ccm.bytes, second.ccm.bytes, first.ccm.readable) == 0);
    ck_assert(strcmp(text_string(&a->watch.log), text_string(&b->watch.log)) == 0);
}

// The first move leaves the book. From then on the computer plays both sides, and a second GO cuts
// its thinking short. Its resignation is refused.
static void take_turn(struct device *device)
{
    static const enum pad_key opening[] = {PAD_A1, PAD_B2, PAD_A1, PAD_C3, PAD_EN};
    const struct situation *situation = situation_of(device);
    int ply = situation->game.ply;
    if (ply == 0) {
        for (size_t i = 0; i < COUNT_OF(opening); i++) {
            ck_assert(device_tap(device, opening[i]));
        }
    } else {
        ck_assert(device_tap(device, PAD_GO));
    }
    ck_assert(device_is_ready(device) || device_tap(device, PAD_GO));
    ck_assert(device_run_until_ready(device, device_now(device) + MINUTE));
    if (situation->topic == TOPIC_RESIGNATION) {
        ck_assert(device_tap(device, PAD_CL));
        ck_assert(device_run_until_ready(device, device_now(device) + MINUTE));
    }
    ck_assert_int_gt(situation->game.ply, ply);
}

// CT800_TEST_IMAGE names another image, and CT800_TEST_PLIES lets the game go on for longer.
START_TEST(a_game_is_the_same_translated_interpreted_and_stepped)
{
    const char *path = getenv("CT800_TEST_IMAGE");
    const char *plies = getenv("CT800_TEST_PLIES");
    struct problem problem;
    struct firmware *image =
        firmware_load(path != NULL ? path : IMAGES "/ct800.bin", NULL, &problem);
    ck_assert_msg(image != NULL, "%s", problem.text);
    struct contender contenders[4];
    enter(&contenders[0], image, CPU_STEP, 0);
    enter(&contenders[1], image, CPU_TRANSLATE, 0);
    enter(&contenders[2], image, CPU_TRANSLATE_EAGERLY, 200 * MICROSECOND);
    enter(&contenders[3], image, CPU_INTERPRET, 3 * MILLISECOND);
    const struct situation *situation = situation_of(contenders[0].device);
    long most_plies = plies != NULL ? strtol(plies, NULL, 10) : 3;
    while (situation->game.ply < most_plies && !situation_game_is_over(situation)) {
        for (size_t i = 0; i < COUNT_OF(contenders); i++) {
            take_turn(contenders[i].device);
            require_same(&contenders[0], &contenders[i]);
        }
    }
    ck_assert_uint_gt(device_cpu(contenders[1].device)->skipped, 0);
    printf("%d plies and %" PRIu64 " instructions to %s: %s %s\n", situation->game.ply,
           device_cpu(contenders[0].device)->executed, situation->fen, situation->result,
           situation->reason);
    for (size_t i = 0; i < COUNT_OF(contenders); i++) {
        device_destroy(contenders[i].device);
        text_free(&contenders[i].watch.log);
    }
    cpu_choose_usual_method(CPU_TRANSLATE);
    firmware_free(image);
}
END_TEST

TEST_MAIN(a_game_is_the_same_translated_interpreted_and_stepped,
          a_stranger_through_keys_a_restart_and_a_fault, our_firmware_up_to_its_start_screen,
          a_snapshot_goes_on_in_another_device_with_what_the_follower_knew)
