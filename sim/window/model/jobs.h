// Work on the device that takes virtual time, such as typing a move or a whole game.
//
// A job is a blocking function. The window's main loop runs one after the other, and the window
// stays alive meanwhile because the device calls its pace hook. A click, which is itself handled
// inside that hook, therefore only queues its job. Start with a zeroed queue.
#pragma once

#include "problem.h"
#include "situation.h"

#include <stddef.h>

#define JOBS_WAITING 16

struct desk;

enum job_pace {
    JOB_AS_TYPED, // through the tap queue, at the user's speed
    JOB_BRISK,    // a few keys, which can just be seen
    JOB_FLAT_OUT, // many keys; silent, and it can be cancelled
};

struct job {
    bool (*run)(struct desk *desk, const struct job *job, struct problem *problem);
    enum job_pace pace;
    const char *doing; // "Starting a new game"; NULL if it needs no word

    // What it is about, as far as `run` needs it.
    chess_move move;
    size_t number;
    enum preference preference;
    bool regardless; // go on even if the present game cannot be kept
    bool was_paused; // time stood still when it was asked for; set by desk_start()
};

struct job_queue {
    struct job waiting[JOBS_WAITING]; // the first stays here while it runs
    size_t count;
    bool running;
    bool cancelled;
    int done, total; // the running job's progress; `total` is 0 if it is unknown
};

// False if the queue is full.
bool jobs_add(struct job_queue *jobs, struct job job);

// NULL if none is running.
const struct job *jobs_running(const struct job_queue *jobs);

// A job waits, and the keys that the user typed before it are through.
bool jobs_may_start(struct desk *desk);

// Runs the first job. If it fails, the user is told why and the others are dropped.
void jobs_run_first(struct desk *desk);
