// The search's line to a mate ends early where its table knew the rest, and after 16 plies. The
// solver finds that rest.
#pragma once

#include "engine_request.h"
#include "mate.h"

struct mate_line {
    chess_move moves[ENGINE_LINE_MAX + MATE_PLIES_MAX + 1];
    int length;
};

// Whether the line has a mate's score, but not all the moves to it.
bool mate_line_is_short(const struct engine_line *line);

// Lengthens a copy of a short line to the mate that its score names. False if there is none such,
// or if that would take more work than `cycles_left`, which it counts down.
bool mate_line_complete(struct mate_solver *solver, const struct position *root,
                        const struct engine_line *line, int64_t *cycles_left,
                        struct mate_line *whole);
