#include "jobs.h"

#include "desk.h"

#include <string.h>

bool jobs_add(struct job_queue *jobs, struct job job)
{
    if (jobs->count == JOBS_WAITING) {
        return false;
    }
    jobs->waiting[jobs->count++] = job;
    return true;
}

const struct job *jobs_running(const struct job_queue *jobs)
{
    return jobs->running ? &jobs->waiting[0] : NULL;
}

bool jobs_may_start(struct desk *desk)
{
    const struct device *device = desk->rig.device;
    if (desk->jobs.count == 0) {
        return false;
    }
    tap_queue_release_all(&desk->taps);
    return tap_queue_is_done(&desk->taps, device) || device_failure(device) != NULL;
}

void jobs_run_first(struct desk *desk)
{
    struct job_queue *jobs = &desk->jobs;
    struct problem problem = {""};
    jobs->running = true;
    jobs->done = 0;
    jobs->total = 0;
    bool succeeded = jobs->waiting[0].run(desk, &jobs->waiting[0], &problem);
    if (!succeeded && jobs->cancelled && problem.text[0] != '\0') {
        desk_tell(desk, "Cancelled.");
    } else if (!succeeded && problem.text[0] != '\0') {
        desk_tell_why(desk, &problem);
    }
    jobs->running = false;
    jobs->cancelled = false;
    jobs->count = succeeded ? jobs->count - 1 : 0;
    memmove(&jobs->waiting[0], &jobs->waiting[1], jobs->count * sizeof jobs->waiting[0]);
}
