#include "recorder.h"

#include "allocation.h"
#include "duration.h"
#include "file_system.h"
#include "growing_file.h"
#include "input_json.h"
#include "json_writer.h"
#include "script_writer.h"
#include "state_json.h"

#include <stdlib.h>
#include <string.h>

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
    bool failing, has_news;
    struct problem problem;
};

// --- The text

static void open_step(struct text_buffer *text, int64_t time, bool is_first)
{
    script_write_step_line(text, is_first);
    json_write_open(text, NULL, '{');
    duration_write(text, "at", time);
}

static void append_expect(struct text_buffer *text, const struct recorder *recorder)
{
    struct device_state state;
    device_read_state(recorder->device, &state);
    open_step(text, state.time, recorder->recording.count == 0);
    json_write_open(text, "expect", '{');
    for (size_t i = 0; i < COUNT_OF(expected_members); i++) {
        state_json_write_member(text, &state, expected_members[i]);
    }
    text_append(text, "}}");
}

// --- The file

static bool write_tidy(const struct recorder *recorder, struct growing_file *file,
                       struct problem *problem)
{
    struct text_buffer tail = {0};
    append_expect(&tail, recorder);
    bool written = growing_file_write_tidy(file, &recorder->body, tail.bytes, problem);
    text_free(&tail);
    return written || FAIL(problem, "cannot write the recording: %s", problem->text);
}

// Frees the tail.
static void keep_up(struct recorder *recorder, struct text_buffer *tail)
{
    struct problem problem;
    bool written = growing_file_update(&recorder->file, &recorder->body, tail->bytes, &problem);
    text_free(tail);
    if (!written && !recorder->failing) {
        problem_set(&recorder->problem, "cannot write the recording: %s", problem.text);
        recorder->has_news = true;
    }
    recorder->failing = !written;
}

// --- Observing

static void record_input(void *context, const struct device *device,
                         const struct board_input *input)
{
    struct recorder *recorder = context;
    append_expect(&recorder->body, recorder);
    open_step(&recorder->body, device_now(device), false);
    input_json_write(&recorder->body, input);
    text_append_char(&recorder->body, '}');
    recording_add(&recorder->recording, device_now(device), input);
    if (recorder->path != NULL) {
        // The screen after the input is not known yet. The wait lets a replay reach a crash.
        struct text_buffer tail = {0};
        script_write_step_line(&tail, false);
        text_append(&tail, "{\"wait\": \"1s\"}");
        keep_up(recorder, &tail);
    }
}

// Moves the file's end on to each new screen.
static void follow_screen(void *context, const struct device *device)
{
    struct recorder *recorder = context;
    const struct lcd_frame *frame = &device_board(device)->frame;
    if (recorder->path == NULL || recorder->failing ||
        memcmp(frame, &recorder->frame_in_file, sizeof *frame) == 0) {
        return;
    }
    recorder->frame_in_file = *frame;
    struct text_buffer tail = {0};
    append_expect(&tail, recorder);
    keep_up(recorder, &tail);
}

// --- The interface

struct recorder *recorder_create(struct device *device, const struct board_setup *setup)
{
    struct recorder *recorder = allocate_zeroed(1, sizeof *recorder);
    recorder->device = device;
    recorder->backup = device_board(device)->backup.contents;
    recorder->recording.setup = *setup;
    recorder->recording.setup.backup = &recorder->backup;
    script_write_opening(&recorder->body,
                         &(struct script_opening){.firmware = device_firmware_name(device),
                                                  .board = recorder->recording.setup});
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
    return write_tidy(recorder, &(struct growing_file){path, .closing = SCRIPT_CLOSING}, problem);
}

bool recorder_keep_in(struct recorder *recorder, const char *path, struct problem *problem)
{
    char *copy = allocate_text(path);
    free(recorder->path);
    recorder->path = copy;
    recorder->file = (struct growing_file){copy, .closing = SCRIPT_CLOSING};
    // A pipe gets the recording once, at the end.
    return file_facts_of(path).type == FILE_SPECIAL || recorder_flush(recorder, problem);
}

const char *recorder_path(const struct recorder *recorder)
{
    return recorder->path;
}

bool recorder_flush(struct recorder *recorder, struct problem *problem)
{
    recorder->failing = recorder->path != NULL && !write_tidy(recorder, &recorder->file, problem);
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
