// These leave the device as it is, so time stays stopped if it was.

#include "job_runners.h"

#include "allocation.h"
#include "tidy.h"

#include <stdlib.h>

bool run_save_flow(struct driver *driver, const struct job *job, struct problem *problem)
{
    struct model *model = driver->model;
    char *path = allocate_text(model->chooser.flow_path);
    const struct tidy_job tidying = {driver->firmware, .pace = driver->aside_observer.pace,
                                     .context = driver->aside_observer.context};
    bool saved = tidy_save(&tidying, driver->upkeep.recorder, path, problem);
    if (saved) {
        notice_tell_lasting(&model->notice, "Saved as %s", path);
    } else if (!model->jobs.cancelled) {
        problem_set(problem, "Nothing was saved; try the whole recording: %s", problem->text);
        notice_complain(&model->notice, problem);
        problem->text[0] = '\0';
    }
    free(path);
    model->pacer.paused = job->was_paused;
    return saved;
}

bool run_clear_recordings(struct driver *driver, const struct job *job, struct problem *problem)
{
    struct model *model = driver->model;
    const char *present = recorder_path(driver->upkeep.recorder);
    bool cleared = old_recordings_clear(present, problem);
    if (cleared) {
        notice_tell(&model->notice, "The old recordings are deleted.");
    }
    model->old_recordings = old_recordings_measure(present);
    model->pacer.paused = job->was_paused;
    return cleared;
}
