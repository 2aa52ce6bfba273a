// Why a move is good or bad, in words. Mates come from the search and material from the line that
// it expects. All else is read off the board before and after the move.
#pragma once

#include "analysis.h"

// Fills in the reasons of a move that has its verdict and line. `best` is the verdict of the best
// move, which tells a sacrifice from a loss.
void reasons_find(const struct game_state *game_state, struct verdict best,
                  struct rated_move *rated);
