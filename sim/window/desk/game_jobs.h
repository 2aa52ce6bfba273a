// The companion board's buttons, as jobs. Each only presses keys.
#pragma once

#include "jobs.h"

struct job job_move(chess_move move);
struct job job_new_game(void);
struct job job_take_back(void);
struct job job_continue(void);

// By the menu's words, which must outlive the job. Both are stored.
struct job job_set_level(const char *name, const char *value);
struct job job_set_computer_colour(const char *value);

// Back to the moment before the recording's input of this number.
struct job job_rewind(size_t input);
