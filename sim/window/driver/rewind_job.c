// A second device replays the recording's first inputs, and then takes the place of the first.
// Until then the first stands still, so a rewind that is cancelled has changed nothing.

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

bool run_rewind(struct driver *driver, const struct job *job, struct problem *problem)
{
    const struct recording *recording = recorder_recording(driver->upkeep.recorder);
    if (job->number >= recording->count) {
        return FAIL(problem, "the recording no longer reaches that far");
    }
    struct device *device = firmware_create_device(driver->firmware, &recording->setup);
    struct recorder *recorder = recorder_create(device, &recording->setup);
    if (!replay(driver, device, job->number)) {
        recorder_destroy(recorder);
        device_destroy(device);
        return FAIL(problem, "the replay did not get there");
    }
    driver_replace_device(driver, device, recorder);
    for (enum pad_key key = 0; key < PAD_KEY_COUNT; key++) {
        if ((device_board(device)->keys >> key & 1) != 0) {
            device_set_key(device, key, false); // nobody holds it any more
        }
    }
    driver->model->pacer.paused = job->was_paused;
    notice_tell(&driver->model->notice, "Rewound. The recording goes on from here.");
    return true;
}
