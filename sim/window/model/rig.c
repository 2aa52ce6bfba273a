#include "rig.h"

#include "allocation.h"
#include "new_files.h"

#include <stdlib.h>

static void note_trouble(struct rig *rig, const char *what, const struct problem *cause)
{
    struct problem earlier = rig->trouble;
    problem_set(&rig->trouble, "%s%s%s: %s", earlier.text, earlier.text[0] != '\0' ? ". " : "",
                what, cause->text);
}

static void keep_recording(struct rig *rig)
{
    struct problem problem;
    if (rig->record_path != NULL && !recorder_keep_in(rig->recorder, rig->record_path, &problem)) {
        note_trouble(rig, "The recording is not on the disk", &problem);
    }
}

bool rig_start(struct rig *rig, const struct board_setup *setup, const char *record_path,
               struct problem *problem)
{
    rig->recorder = recorder_create(rig->device, setup);
    device_add_observer(rig->device, &rig->observer);
    if (record_path != NULL) {
        rig->record_path = allocate_text(record_path);
        return recorder_keep_in(rig->recorder, rig->record_path, problem);
    }
    rig->record_path = new_data_file("recordings", "recording", ".json", problem);
    if (rig->record_path == NULL) {
        note_trouble(rig, "The recording is not on the disk", problem);
    }
    keep_recording(rig);
    return true;
}

static void let_go_of_device(struct rig *rig)
{
    recorder_destroy(rig->recorder);
    device_remove_observer(rig->device, &rig->observer);
    if (rig->owns_device) {
        device_destroy(rig->device);
    }
}

void rig_end(struct rig *rig)
{
    struct problem problem;
    if (rig_keep_files(rig, &problem)) {
        problem_print(&problem);
    }
    if (!recorder_flush(rig->recorder, &problem)) {
        problem_print(&problem);
    }
    let_go_of_device(rig);
    free(rig->record_path);
    *rig = (struct rig){0};
}

static void note_failure(struct rig *rig)
{
    struct problem problem;
    rig->failure_told = true;
    if (rig->record_path != NULL && recorder_flush(rig->recorder, &problem)) {
        problem_set(&problem, "%s. The recording is %s", device_failure(rig->device),
                    rig->record_path);
    } else {
        problem_set(&problem, "%s", device_failure(rig->device));
    }
    note_trouble(rig, "The device cannot go on", &problem);
}

bool rig_keep_files(struct rig *rig, struct problem *trouble)
{
    struct problem problem;
    const struct backup_contents *contents = &device_board(rig->device)->backup.contents;
    if (rig->backup != NULL && !backup_file_update(rig->backup, contents, &problem)) {
        note_trouble(rig, "The game is not on the disk", &problem);
    }
    if (recorder_take_problem(rig->recorder, &problem)) {
        note_trouble(rig, "The recording is not on the disk", &problem);
    }
    if (device_failure(rig->device) != NULL && !rig->failure_told) {
        note_failure(rig);
    }
    if (rig->trouble.text[0] == '\0') {
        return false;
    }
    *trouble = rig->trouble;
    rig->trouble.text[0] = '\0';
    return true;
}

static void count_input(void *done, const struct device *device, const struct board_input *input)
{
    (void)device;
    (void)input;
    ++*(int *)done;
}

static bool replay(const struct rig *rig, struct device *device, size_t count, void *done)
{
    const struct recording *recording = recorder_recording(rig->recorder);
    struct device_observer counter = {.context = done, .before_input = count_input};
    struct device_observer pacing = {.context = rig->observer.context, .pace = rig->observer.pace};
    device_add_observer(device, &counter);
    device_add_observer(device, &pacing);
    bool replayed = recording_replay(recording, count, recording->inputs[count].time, device);
    device_remove_observer(device, &counter);
    device_remove_observer(device, &pacing);
    return replayed;
}

bool rig_rewind(struct rig *rig, size_t count, int *done, struct problem *problem)
{
    const struct recording *recording = recorder_recording(rig->recorder);
    if (count >= recording->count) {
        return FAIL(problem, "the recording no longer reaches that far");
    }
    struct device *device = firmware_create_device(rig->firmware, &recording->setup);
    struct recorder *recorder = recorder_create(device, &recording->setup);
    if (!replay(rig, device, count, done)) {
        recorder_destroy(recorder);
        device_destroy(device);
        return FAIL(problem, "the replay did not get there");
    }
    let_go_of_device(rig);
    rig->device = device;
    rig->owns_device = true;
    rig->recorder = recorder;
    rig->failure_told = false;
    device_add_observer(device, &rig->observer);
    keep_recording(rig);
    return true;
}
