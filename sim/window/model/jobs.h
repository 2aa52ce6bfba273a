// Work on the device that takes virtual time, such as typing a move or a whole game.
//
// Here a job is only a request. The driver runs one after the other, each as a blocking function,
// and the window stays alive meanwhile in the device's pace hook. Start with a zeroed queue.
#pragma once

#include "game_plan.h"

#include <stddef.h>

#define JOBS_WAITING 16

enum job_kind {
    JOB_MOVE,
    JOB_NEW_GAME, // stores the settings of `plan` first
    JOB_RESIGN,
    JOB_TAKE_BACK,
    JOB_CONTINUE,
    JOB_READ_GAME, // from the device's viewers, if the profile has lost track of it
    JOB_FIND_MATE, // from depth `number` on
    JOB_PLAY_ON,   // from ply `number` of the listed game
    JOB_GO_TO,     // the same, but with two players and no clocks, and the later moves stay listed
    JOB_LOAD,   // the incoming game (open_file.h); an offer with a `number` names one to read first
    JOB_REWIND, // to the moment before the recording's input `number`
    JOB_SAVE_FLOW, // to the chooser's `flow_path`
    JOB_CLEAR_RECORDINGS,
    JOB_KIND_COUNT
};

enum job_pace {
    PACE_AS_TYPED, // through the input queue, like the user's own keys
    PACE_BRISK,    // a few keys, which can just be seen
    PACE_FLAT_OUT, // many keys; silent, and it can be cancelled
};

struct job {
    enum job_kind kind;
    chess_move move;
    size_t number;
    struct game_plan plan;
    bool regardless; // go on even if a game is unkept
    bool was_paused; // time stood still when it was asked for; set by model_start()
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

// Its purpose is to put another game, or an earlier state of this one, on the device.
bool job_replaces_game(const struct job *job);

// Marks the first job as running, and returns it.
const struct job *jobs_begin(struct job_queue *jobs);

// After a failure the jobs behind it are dropped too, since they may have counted on it.
void jobs_end(struct job_queue *jobs, bool succeeded);

// Of the running job; PACE_AS_TYPED if there is none.
enum job_pace jobs_pace(const struct job_queue *jobs);

// Such as "Starting a new game". NULL if no job is running, or it needs no word.
const char *jobs_doing(const struct job_queue *jobs);
