#include "recorder.h"

#include "allocation.h"
#include "duration.h"
#include "growing_file.h"
#include "json_writer.h"
#include "script.h"

#include <stdlib.h>
#include <string.h>

#define INDENT "    "

static const enum state_member expected_members[] = {STATE_LCD, STATE_RED, STATE_GREEN,
                                                     STATE_BACKLIGHT};

struct recorder {
    struct device *device;
    struct device_observer observer;
    struct recording recording;
    struct backup_contents backup;
    struct text_buffer body; // the script, without the last `expect` and the closing brackets

    char *path; // NULL unless it is kept in a file
    struct growing_file file;
    struct lcd_frame frame_in_file; // the one that the file's last `expect` is about
    bool held;
    bool failing, has_news;
    struct problem problem;
};

// --- The text

static void open_step(struct text_buffer *text, int64_t time)
{
    text_append(text, INDENT "{");
    duration_write(text, "at", time);
}

static void append_expect(struct text_buffer *text, const struct device *device)
{
    struct device_state state;
    device_read_state(device, &state);
    open_step(text, state.time);
    json_write_open(text, "expect", '{');
    for (size_t i = 0; i < COUNT_OF(expected_members); i++) {
        state_json_write_member(text, &state, expected_members[i]);
    }
    text_append(text, "}}");
}

static void append_opening(struct text_buffer *text, const struct recorder *recorder)
{
    const struct board_setup *setup = &recorder->recording.setup;
    text_append_format(text, "{\n  \"version\": %d,\n  ", SCRIPT_VERSION);
    json_write_text(text, "firmware", device_firmware_name(recorder->device));
    text_append(text, ",\n  ");
    setup_write(text, setup->seed, setup->power, setup->backup);
    text_append(text, ",\n  \"steps\": [\n");
}

// The caller frees it.
static struct text_buffer make_ending(const struct recorder *recorder)
{
    struct text_buffer ending = {0};
    append_expect(&ending, recorder->device);
    text_append(&ending, "\n  ]\n}\n");
    return ending;
}

// --- The file

static bool write_whole(const struct recorder *recorder, struct growing_file *file,
                        struct problem *problem)
{
    struct text_buffer ending = make_ending(recorder);
    bool written = growing_file_replace(file, &recorder->body, &ending, problem);
    text_free(&ending);
    return written || FAIL(problem, "cannot write the recording: %s", problem->text);
}

// The screen after the input is not known yet. The wait lets a replay reach a crash that follows.
static void write_after_input(struct recorder *recorder)
{
    struct text_buffer ending = {0};
    text_append(&ending, INDENT "{\"wait\": \"1s\"}\n  ]\n}\n");
    struct problem problem;
    bool written = growing_file_patch(&recorder->file, &recorder->body, &ending) ||
                   growing_file_replace(&recorder->file, &recorder->body, &ending, &problem);
    text_free(&ending);
    if (!written && !recorder->failing) {
        problem_set(&recorder->problem, "cannot write the recording: %s", problem.text);
        recorder->has_news = true;
    }
    recorder->failing = !written;
}

// --- Observing

static bool is_keeping_up(const struct recorder *recorder)
{
    return recorder->path != NULL && !recorder->held;
}

static void record_input(void *context, const struct device *device,
                         const struct board_input *input)
{
    struct recorder *recorder = context;
    recording_add(&recorder->recording, device_now(device), input);
    append_expect(&recorder->body, device);
    text_append(&recorder->body, ",\n");
    open_step(&recorder->body, device_now(device));
    input_json_write(&recorder->body, input);
    text_append(&recorder->body, "},\n");
    if (is_keeping_up(recorder)) {
        write_after_input(recorder);
    }
}

// Moves the file's end on to each new screen, as long as that is cheap. An older end is true too.
static void follow_screen(void *context, const struct device *device)
{
    struct recorder *recorder = context;
    const struct lcd_frame *frame = &device_board(device)->frame;
    if (!is_keeping_up(recorder) || memcmp(frame, &recorder->frame_in_file, sizeof *frame) == 0) {
        return;
    }
    recorder->frame_in_file = *frame;
    struct text_buffer ending = make_ending(recorder);
    growing_file_patch(&recorder->file, &recorder->body, &ending);
    text_free(&ending);
}

// --- The interface

struct recorder *recorder_create(struct device *device, const struct board_setup *setup)
{
    struct recorder *recorder = allocate_zeroed(1, sizeof *recorder);
    recorder->device = device;
    recorder->backup = device_board(device)->backup.contents;
    recorder->recording.setup = *setup;
    recorder->recording.setup.backup = &recorder->backup;
    append_opening(&recorder->body, recorder);
    recorder->observer = (struct device_observer){
        .context = recorder, .before_input = record_input, .after_change = follow_screen};
    device_add_observer(device, &recorder->observer);
    return recorder;
}

void recorder_destroy(struct recorder *recorder)
{
    if (recorder == NULL) {
        return;
    }
    device_remove_observer(recorder->device, &recorder->observer);
    free(recorder->recording.inputs);
    text_free(&recorder->body);
    free(recorder->path);
    free(recorder);
}

const struct recording *recorder_recording(const struct recorder *recorder)
{
    return &recorder->recording;
}

bool recorder_save(const struct recorder *recorder, const char *path, struct problem *problem)
{
    return write_whole(recorder, &(struct growing_file){.path = path}, problem);
}

bool recorder_keep_in(struct recorder *recorder, const char *path, struct problem *problem)
{
    char *copy = allocate_text(path);
    free(recorder->path);
    recorder->path = copy;
    recorder->file = (struct growing_file){.path = copy};
    return recorder_flush(recorder, problem);
}

void recorder_hold(struct recorder *recorder, bool held)
{
    bool was_held = recorder->held;
    recorder->held = held;
    if (was_held && is_keeping_up(recorder)) {
        write_after_input(recorder);
    }
}

bool recorder_flush(struct recorder *recorder, struct problem *problem)
{
    recorder->failing = recorder->path != NULL && !write_whole(recorder, &recorder->file, problem);
    return !recorder->failing;
}

bool recorder_take_problem(struct recorder *recorder, struct problem *problem)
{
    bool has_news = recorder->has_news;
    if (has_news) {
        *problem = recorder->problem;
    }
    recorder->has_news = false;
    return has_news;
}
