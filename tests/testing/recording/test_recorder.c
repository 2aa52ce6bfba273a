#include "duration.h"
#include "files.h"
#include "recorder.h"
#include "recording_text.h"
#include "suite.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct recorded {
    struct device *device;
    struct recorder *recorder;
};

static char folder[] = "/tmp/ct800-recorder-XXXXXX";
static struct problem problem;

static void enter_empty_folder(void)
{
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_int_eq(chdir(folder), 0);
}

static void remove_folder(const char *file)
{
    ck_assert_int_eq(unlink(file), 0);
    ck_assert_int_eq(rmdir(folder), 0);
}

static struct recorded start(const struct board_setup *setup)
{
    struct device *device = firmware_create_device(NULL, setup);
    return (struct recorded){device, recorder_create(device, setup)};
}

static void finish(struct recorded recorded)
{
    recorder_destroy(recorded.recorder);
    device_destroy(recorded.device);
}

static void tap(struct device *device, enum pad_key key)
{
    ck_assert(device_run_until_ready(device, NEVER));
    ck_assert(device_tap(device, key));
}

static size_t steps_in_file(const char *path)
{
    struct script script = {0};
    ck_assert_msg(script_load(&script, path, &problem), "%s", problem.text);
    size_t count = script.files->step_count;
    script_free(&script);
    return count;
}

static struct text_buffer saved_text(struct recorded recorded)
{
    struct text_buffer text = {0};
    ck_assert(recorder_save(recorded.recorder, "saved.json", &problem));
    ck_assert(file_read("saved.json", SCRIPT_BYTE_LIMIT, &text, &problem));
    return text;
}

// Observers are called in order, so this sees the file just as the recorder has left it.
static void check_file(void *context, const struct device *device)
{
    (void)device;
    const struct recording *recording = recorder_recording(context);
    ck_assert_uint_eq(steps_in_file("live.json"), 2 * recording->count + 1);
}

START_TEST(the_file_is_a_whole_script_at_every_moment)
{
    enter_empty_folder();
    struct recorded run = start(&(struct board_setup){.seed = 3});
    ck_assert(recorder_keep_in(run.recorder, "live.json", &problem));
    struct device_observer observer = {run.recorder, .after_change = check_file};
    device_add_observer(run.device, &observer);
    for (int i = 0; i < 24; i++) { // over two pages of the file
        tap(run.device, i % 3 == 0 ? PAD_MENU : PAD_POS);
    }
    ck_assert_uint_eq(recorder_recording(run.recorder)->count, 48);
    finish(run);
    remove_folder("live.json");
}
END_TEST

static ino_t file_number(const char *path)
{
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    return status.st_ino;
}

START_TEST(a_long_recording_is_seldom_rewritten)
{
    enter_empty_folder();
    struct recorded run = start(&(struct board_setup){.seed = 3, .power = POWER_OFF});
    ck_assert(recorder_keep_in(run.recorder, "live.json", &problem));
    int rewrites = 0;
    for (int i = 0; i < 4000; i++) { // some 80 pages
        ino_t before = file_number("live.json");
        device_set_key(run.device, PAD_EN, i % 2 == 0);
        rewrites += file_number("live.json") != before;
    }
    ck_assert_int_le(rewrites, 16);
    ck_assert_uint_eq(steps_in_file("live.json"), 8001);
    finish(run);
    remove_folder("live.json");
}
END_TEST

START_TEST(a_rewound_recording_is_as_if_the_rest_had_never_been)
{
    enter_empty_folder();
    const struct board_setup setup = {.seed = 4};
    struct recorded first = start(&setup);
    tap(first.device, PAD_GO);
    tap(first.device, PAD_MENU);
    const struct recording *recording = recorder_recording(first.recorder);
    struct recorded rewound = start(&recording->setup);
    ck_assert(recording_replay(recording, 2, recording->inputs[2].time, rewound.device));
    tap(rewound.device, PAD_POS);

    struct recorded direct = start(&setup);
    tap(direct.device, PAD_GO);
    tap(direct.device, PAD_POS);
    struct text_buffer texts[] = {saved_text(rewound), saved_text(direct)};
    ck_assert(strcmp(texts[0].bytes, texts[1].bytes) == 0);
    text_free(&texts[0]);
    text_free(&texts[1]);
    finish(first);
    finish(rewound);
    finish(direct);
    remove_folder("saved.json");
}
END_TEST

START_TEST(a_write_error_is_told_once_and_loses_nothing)
{
    enter_empty_folder();
    struct recorded run = start(&(struct board_setup){.seed = 5});
    ck_assert_int_eq(mkdir("disk", 0700), 0);
    ck_assert(recorder_keep_in(run.recorder, "disk/live.json", &problem));
    ck_assert_int_eq(unlink("disk/live.json"), 0);
    ck_assert_int_eq(rmdir("disk"), 0);
    tap(run.device, PAD_MENU);
    ck_assert(recorder_take_problem(run.recorder, &problem));
    ck_assert_ptr_nonnull(strstr(problem.text, "disk/live.json"));
    tap(run.device, PAD_MENU);
    ck_assert(!recorder_take_problem(run.recorder, &problem));

    ck_assert_int_eq(mkdir("disk", 0700), 0);
    tap(run.device, PAD_MENU);
    ck_assert_uint_eq(steps_in_file("disk/live.json"), 13);
    finish(run);
    ck_assert_int_eq(unlink("disk/live.json"), 0);
    ck_assert_int_eq(rmdir("disk"), 0);
    ck_assert_int_eq(rmdir(folder), 0);
}
END_TEST

START_TEST(a_full_recording_ends_cleanly_and_says_so_once)
{
    enter_empty_folder();
    struct recorded run = start(&(struct board_setup){.seed = 3, .power = POWER_OFF});
    const struct board_input pack = {INPUT_FIT_PACK, .pack = pack_default(CELL_ALKALINE)};
    while (!recorder_is_full(run.recorder)) {
        device_apply(run.device, &pack);
    }
    size_t inputs = recorder_recording(run.recorder)->count - 1;
    ck_assert(recorder_take_problem(run.recorder, &problem));
    ck_assert_ptr_nonnull(strstr(problem.text, "is full"));
    device_apply(run.device, &pack);
    ck_assert(!recorder_take_problem(run.recorder, &problem));
    ck_assert_uint_eq(recorder_recording(run.recorder)->count, inputs + 2); // for a rewind
    ck_assert(recorder_save(run.recorder, "full.json", &problem));
    ck_assert_uint_eq(steps_in_file("full.json"), 2 * inputs + 1);
    finish(run);
    remove_folder("full.json");
}
END_TEST

START_TEST(a_time_that_no_script_can_name_ends_the_recording)
{
    enter_empty_folder();
    struct recorded run = start(&(struct board_setup){.seed = 3, .power = POWER_OFF});
    ck_assert(recorder_keep_in(run.recorder, "live.json", &problem));
    device_set_key(run.device, PAD_EN, true);
    ck_assert(device_run_to(run.device, DURATION_LIMIT + 1));
    device_set_key(run.device, PAD_EN, false);
    ck_assert(recorder_take_problem(run.recorder, &problem));
    ck_assert_uint_eq(steps_in_file("live.json"), 2);
    finish(run);
    remove_folder("live.json");
}
END_TEST

TEST_MAIN(a_full_recording_ends_cleanly_and_says_so_once,
          a_time_that_no_script_can_name_ends_the_recording,
          the_file_is_a_whole_script_at_every_moment, a_long_recording_is_seldom_rewritten,
          a_rewound_recording_is_as_if_the_rest_had_never_been,
          a_write_error_is_told_once_and_loses_nothing)
