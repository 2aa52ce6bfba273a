#include "jobs.h"

#include <string.h>

static const struct {
    enum job_pace pace;
    const char *doing;
} kinds[JOB_KIND_COUNT] = {
    [JOB_MOVE] = {PACE_AS_TYPED, NULL},
    [JOB_NEW_GAME] = {PACE_BRISK, "Starting a new game"},
    [JOB_TAKE_BACK] = {PACE_BRISK, NULL},
    [JOB_CONTINUE] = {PACE_BRISK, "Loading the saved game"},
    [JOB_SET_LEVEL] = {PACE_BRISK, "Setting the level"},
    [JOB_SET_SIDES] = {PACE_BRISK, "Choosing sides"},
    [JOB_PLAY_ON] = {PACE_FLAT_OUT, "Going to that move"},
    [JOB_LOAD] = {PACE_FLAT_OUT, "Typing the game"},
    [JOB_REWIND] = {PACE_FLAT_OUT, "Rewinding"},
};

bool jobs_add(struct job_queue *jobs, struct job job)
{
    if (jobs->count == JOBS_WAITING) {
        return false;
    }
    jobs->waiting[jobs->count++] = job;
    return true;
}

const struct job *jobs_begin(struct job_queue *jobs)
{
    jobs->running = true;
    jobs->done = 0;
    jobs->total = 0;
    return &jobs->waiting[0];
}

void jobs_end(struct job_queue *jobs, bool succeeded)
{
    jobs->running = false;
    jobs->cancelled = false;
    jobs->count = succeeded ? jobs->count - 1 : 0;
    memmove(&jobs->waiting[0], &jobs->waiting[1], jobs->count * sizeof jobs->waiting[0]);
}

enum job_pace jobs_pace(const struct job_queue *jobs)
{
    return jobs->running ? kinds[jobs->waiting[0].kind].pace : PACE_AS_TYPED;
}

const char *jobs_doing(const struct job_queue *jobs)
{
    return jobs->running ? kinds[jobs->waiting[0].kind].doing : NULL;
}
