// Bringing the device to a given ply of a game, by taking moves back or by typing them.
#pragma once

#include "desk.h"

// For a job: types the game's first plies. `story` gets what the user should know of the outcome.
bool type_game(struct desk *desk, const struct chess_game *game, size_t plies,
               struct text_buffer *story, struct problem *problem);

// To this ply of the score sheet's game.
struct job job_play_on(size_t ply);
