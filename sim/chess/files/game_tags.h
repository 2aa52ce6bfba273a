// What a PGN says about a game that was played on the device, beside its moves.
#pragma once

#include "chess_game.h"

// `result` is as in PGN.
void game_tags_set(struct chess_game *game, const bool computer_plays[COLOUR_COUNT],
                   const char *result);
