#include "recorder.h"

#include "allocation.h"
#include "duration.h"
#include "engine_name.h"
#include "file_system.h"
#include "growing_file.h"
#include "history.h"
#include "recording_text.h"

#include <stdlib.h>
#include <string.h>

// What the recorder was before an input. Of the text's body only the length counts.
struct mark {
    struct recording_text text;
    bool is_full;
    uint32_t started_after;
};

struct recorder {
    struct device *device;
    struct device_observer observer;
    struct recording recording;
    struct backup_contents backup;
    struct recording_text text;
    bool is_full;           // the text has ended, though the inputs are still kept
    uint32_t started_after; // the board's count of resets when it last came to be idle
    struct mark *marks;     // one for each input, if the device has a history
    size_t mark_capacity;

    char *path; // NULL unless it is kept in a file
    struct growing_file file;
    struct lcd_frame frame_in_file; // the one that the file's last `expect` is about
    bool failing, has_news;
    struct problem problem;
};

// --- The file

// What ends the text at the present moment. The caller frees it.
static struct text_buffer make_tail(const struct recorder *recorder)
{
    struct text_buffer tail = {0};
    struct device_state state;
    device_read_state(recorder->device, &state);
    if (!recorder->is_full && state.time <= DURATION_LIMIT) {
        recording_text_write_end(&recorder->text, &state, &tail);
    }
    return tail;
}

static bool write_tidy(const struct recorder *recorder, struct growing_file *file,
                       struct problem *problem)
{
    struct text_buffer tail = make_tail(recorder);
    bool written = growing_file_write_tidy(file, &recorder->text.body, text_string(&tail), problem);
    text_free(&tail);
    return written || FAIL(problem, "cannot write the recording: %s", problem->text);
}

static void keep_up(struct recorder *recorder, const char *tail)
{
    if (recorder->path == NULL) {
        return;
    }
    struct problem problem;
    bool written = growing_file_update(&recorder->file, &recorder->text.body, tail, &problem);
    if (!written && !recorder->failing) {
        problem_set(&recorder->problem, "cannot write the recording: %s", problem.text);
        recorder->has_news = true;
    }
    recorder->failing = !written;
}

// Ends the text, at the present state, if another step might take it beyond what `run` accepts.
static bool has_room(struct recorder *recorder)
{
    int64_t now = device_now(recorder->device);
    if (recorder->is_full || recording_text_has_room(&recorder->text, now)) {
        return !recorder->is_full;
    }
    struct text_buffer tail = make_tail(recorder);
    text_append(&recorder->text.body, text_string(&tail));
    text_free(&tail);
    recorder->is_full = true;
    keep_up(recorder, "");
    problem_set(&recorder->problem,
                "the recording is full: it replays the first %zu inputs, and leaves out all that "
                "follow",
                recorder->text.input_count);
    recorder->has_news = true;
    return false;
}

// --- Observing

static void record_input(void *context, const struct device *device,
                         const struct board_input *input)
{
    struct recorder *recorder = context;
    if (history_of(device) != NULL) {
        size_t count = recorder->recording.count;
        recorder->marks = allocate_room(recorder->marks, &recorder->mark_capacity, count + 1,
                                        sizeof *recorder->marks);
        recorder->marks[count] =
            (struct mark){recorder->text, recorder->is_full, recorder->started_after};
    }
    recording_add(&recorder->recording, device_now(device), input);
    if (has_room(recorder)) {
        struct device_state state;
        device_read_state(device, &state);
        recording_text_add_input(&recorder->text, &state, input);
        // The screen after the input is not known yet. The wait lets a replay reach a crash.
        keep_up(recorder, SCRIPT_STEP_SEPARATOR "{\"wait\": \"1s\"}");
    }
}

// Notes the end of each start-up, and moves the file's end on to each new screen.
static void follow_device(void *context, const struct device *device)
{
    struct recorder *recorder = context;
    const struct board *board = device_board(device);
    bool has_started = recorder->started_after != board->resets && board_is_idle(board);
    if (has_started) {
        recorder->started_after = board->resets;
    }
    if (has_started && has_room(recorder)) {
        struct device_state state;
        device_read_state(device, &state);
        recording_text_add_start(&recorder->text, &state);
    }
    bool is_new = memcmp(&board->frame, &recorder->frame_in_file, sizeof board->frame) != 0;
    if ((is_new || has_started) && recorder->path != NULL && !recorder->failing &&
        !recorder->is_full) {
        recorder->frame_in_file = board->frame;
        struct text_buffer tail = make_tail(recorder);
        keep_up(recorder, text_string(&tail));
        text_free(&tail);
    }
}

// --- The interface

struct recorder *recorder_create(struct device *device, const struct board_setup *setup)
{
    struct recorder *recorder = allocate_zeroed(1, sizeof *recorder);
    recorder->device = device;
    recorder->backup = device_board(device)->backup.contents;
    recorder->recording.setup = *setup;
    recorder->recording.setup.backup = &recorder->backup;
    recording_text_begin(&recorder->text,
                         &(struct script_opening){.firmware = device_firmware_name(device),
                                                  .engine = engine_name_of(device),
                                                  .board = recorder->recording.setup});
    recorder->observer = (struct device_observer){
        .context = recorder, .before_input = record_input, .after_change = follow_device};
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
    free(recorder->marks);
    text_free(&recorder->text.body);
    free(recorder->path);
    free(recorder);
}

const struct recording *recorder_recording(const struct recorder *recorder)
{
    return &recorder->recording;
}

void recorder_go_back(struct recorder *recorder, size_t input)
{
    const struct mark *mark = &recorder->marks[input];
    struct text_buffer body = recorder->text.body;
    text_truncate(&body, mark->text.body.length);
    recorder->text = mark->text;
    recorder->text.body = body;
    recorder->is_full = mark->is_full;
    recorder->started_after = mark->started_after;
    recorder->recording.count = input;
}

void recorder_append_text(const struct recorder *recorder, struct text_buffer *text)
{
    struct text_buffer tail = make_tail(recorder);
    text_append_format(text, "%s%s" SCRIPT_CLOSING, recorder->text.body.bytes, text_string(&tail));
    text_free(&tail);
}

bool recorder_is_full(const struct recorder *recorder)
{
    return recorder->is_full;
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
