// What the commands of commands.h do. Each takes the argument from its row in the table.
#pragma once

#include "model.h"

typedef void command_runner(struct model *model, int argument);

// Says so if there is none.
bool command_finds_game(struct model *model);

// game_commands.c
command_runner command_start_job; // an enum job_kind
command_runner command_plan_game, command_play_on, command_paste, command_list_games;
command_runner command_list_kept_games;
command_runner command_turn_game; // forwards if positive
command_runner command_copy;      // COMMAND_COPY_FEN or COMMAND_COPY_PGN

// study_commands.c
command_runner command_advise; // an enum analysis_function
command_runner command_review, command_set_up, command_find_mate, command_try_again;
command_runner command_find_mistake; // forwards if positive
