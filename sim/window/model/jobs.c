#include "jobs.h"

#include <string.h>

static const struct {
    const char *doing;
    enum job_pace pace;
    bool replaces_game;
} kinds[JOB_KIND_COUNT] = {
    [JOB_MOVE] = {NULL, PACE_AS_TYPED, false},
    [JOB_NEW_GAME] = {"Starting a new game", PACE_FLAT_OUT, true},
    [JOB_RESIGN] = {NULL, PACE_BRISK, false},
    [JOB_TAKE_BACK] = {NULL, PACE_BRISK, false},
    [JOB_CONTINUE] = {"Loading the saved game", PACE_BRISK, false},
    [JOB_READ_GAME] = {"Reading the game", PACE_FLAT_OUT, false},
    [JOB_FIND_MATE] = {"Looking for a mate", PACE_FLAT_OUT, false},
    [JOB_PLAY_ON] = {"Going to that move", PACE_FLAT_OUT, true},
    [JOB_GO_TO] = {"Going to that move", PACE_FLAT_OUT, true},
    [JOB_LOAD] = {"Typing the game", PACE_FLAT_OUT, true},
    [JOB_REWIND] = {"Rewinding", PACE_FLAT_OUT, true},
    [JOB_SAVE_FLOW] = {"Trying the flow", PACE_FLAT_OUT, false},
    [JOB_CLEAR_RECORDINGS] = {NULL, PACE_BRISK, false},
};

bool jobs_add(struct job_queue *jobs, struct job job)
{
    if (jobs->count == JOBS_WAITING) {
        return false;
    }
    jobs->waiting[jobs->count++] = job;
    return true;
}

bool job_replaces_game(const struct job *job)
{
    return kinds[job->kind].replaces_game;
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
