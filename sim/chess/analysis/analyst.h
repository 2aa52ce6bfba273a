// The engine as the analysis uses it. Every search starts from nothing, so its result does not
// depend on what was asked before; that is also why recent results can be given again.
#pragma once

#include "analysis.h"

// The best moves of one finished depth, without their reasons.
struct ranking {
    struct hints best;
    int depth;
    struct verdict by_depth[ANALYSIS_DEPTH_LIMIT + 1]; // of the best move, from depth 1
};

// Ranks all moves, or rates `only` if that is not NO_MOVE. There must be a legal move. False if it
// was cancelled.
bool analyst_rank(struct analyst *analyst, const struct game_state *game_state, chess_move only,
                  struct effort effort, struct ranking *ranking);
