// One function for each kind of job (jobs.h). All but the last three only press keys.
#pragma once

#include "driver.h"

// Blocks until the job is done. On failure the problem is empty if the user has been told already.
typedef bool job_runner(struct driver *driver, const struct job *job, struct problem *problem);

// game_jobs.c
job_runner run_move, run_new_game, run_take_back, run_continue, run_read_game;
job_runner run_resign;

// mate_job.c
job_runner run_find_mate;

// typing_jobs.c
job_runner run_play_on, run_go_to, run_load;

// rewind_job.c
job_runner run_rewind;

// recording_jobs.c
job_runner run_save_flow, run_clear_recordings;
