// The engine as the analysis uses it.
#pragma once

#include "analysis.h"

// The best moves of one finished depth, without their reasons.
struct ranking {
    struct hints best;
    int depth;
    uint64_t nodes;                                    // that the search took
    struct verdict by_depth[ANALYSIS_DEPTH_LIMIT + 1]; // of the best move, from depth 1
};

// Ranks all moves, or rates `only` if that is not NO_MOVE. There must be a legal move. False if it
// was cancelled. The search starts from nothing, so its result does not depend on what was asked
// before; that is also why recent results can be given again.
bool analyst_rank(struct analyst *analyst, const struct game_state *game_state, chess_move only,
                  struct effort effort, struct ranking *ranking);

// The same for the best move alone, in a search that builds on all since analyst_forget().
bool analyst_follow(struct analyst *analyst, const struct game_state *game_state, chess_move only,
                    struct effort effort, struct ranking *ranking);
void analyst_forget(struct analyst *analyst);
