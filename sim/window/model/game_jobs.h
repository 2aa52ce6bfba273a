// The companion board's buttons, as jobs. Each only presses keys.
#pragma once

#include "jobs.h"

struct job job_move(chess_move move);
struct job job_new_game(void);
struct job job_take_back(void);
struct job job_continue(void);

// Both are stored.
struct job job_set_level(enum preference preference, int index);
struct job job_set_sides(enum sides side);

// Back to the moment before the recording's input of this number.
struct job job_rewind(size_t input);
