// A second device runs again up to the chosen input. Until then the first stands still, so a rewind
// that is cancelled has changed nothing. With a flash image it starts from the nearest snapshot,
// and the first device then takes over its state. The built-in firmware has no snapshots: there it
// replays the recording from the start, and then takes the place of the first.

#include "history.h"
#include "job_runners.h"

static void count_input(void *done, const struct device *device, const struct board_input *input)
{
    (void)device;
    (void)input;
    ++*(int *)done;
}

static bool replay(struct driver *driver, struct device *device, size_t count)
{
    const struct recording *recording = recorder_recording(driver->upkeep.recorder);
    struct job_queue *jobs = &driver->model->jobs;
    struct device_observer counter = {.context = &jobs->done, .before_input = count_input};
    jobs->total = (int)count;
    device_add_observer(device, &counter);
    device_add_observer(device, &driver->aside_observer);
    bool replayed = recording_replay(recording, count, recording->inputs[count].time, device);
    device_remove_observer(device, &counter);
    device_remove_observer(device, &driver->aside_observer);
    return replayed;
}

static bool rewind_by_replay(struct driver *driver, size_t input)
{
    const struct recording *recording = recorder_recording(driver->upkeep.recorder);
    struct device *device = firmware_create_device(driver->firmware, &recording->setup);
    struct recorder *recorder = recorder_create(device, &recording->setup);
    if (!replay(driver, device, input)) {
        recorder_destroy(recorder);
        device_destroy(device);
        return false;
    }
    driver_replace_device(driver, device, recorder);
    return true;
}

static bool rewind_by_snapshot(struct driver *driver, struct history *history, size_t input)
{
    struct rerun rerun = {history, .twin = device_create_twin(driver->device)};
    rerun_begin(&rerun, history_before_input(history, input));
    device_add_observer(rerun.twin, &driver->aside_observer);
    bool arrived = rerun.inputs <= input && rerun_to_input(&rerun, input);
    if (arrived) {
        history_go_back(history, &rerun);
        driver_follow_back(driver, input);
    }
    device_destroy(rerun.twin);
    return arrived;
}

bool run_rewind(struct driver *driver, const struct job *job, struct problem *problem)
{
    if (job->number >= recorder_recording(driver->upkeep.recorder)->count) {
        return FAIL(problem, "the recording no longer reaches that far");
    }
    struct history *history = history_of(driver->device);
    if (history != NULL ? !rewind_by_snapshot(driver, history, job->number)
                        : !rewind_by_replay(driver, job->number)) {
        return FAIL(problem, "the replay did not get there");
    }
    struct device *device = driver->device;
    for (enum pad_key key = 0; key < PAD_KEY_COUNT; key++) {
        if ((device_board(device)->keys >> key & 1) != 0) {
            device_set_key(device, key, false); // nobody holds it any more
        }
    }
    driver->model->pacer.paused = job->was_paused;
    notice_tell(&driver->model->notice, "Rewound. The recording goes on from here.");
    return true;
}
