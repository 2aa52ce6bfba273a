// A position's quiet moves, each with a rating of how promising it is: its history, and whether it
// flees, walks into a capture, gives check or attacks a dearer piece.
#pragma once

#include "engine_state.h"

// An entry of the move stack is a move plus its rating times this.
#define RATING_UNIT 65536

// The lowest bit of a quiet move's rating tells whether it gives check.
#define RATING_CHECK_MARK 1

static inline bool quiet_moves_is_check(int32_t entry)
{
    return (entry & (RATING_CHECK_MARK * RATING_UNIT)) != 0;
}

// Writes from `entries` on and returns the end. The moves are those of movegen_quiet(), less the
// king's steps to attacked squares.
int32_t *quiet_moves_rate(struct engine *engine, struct search_frame *frame, bool only_checks,
                          int32_t *entries);
