// Runs the device's mate solver, as operator.h works the rest, and reads the line off the display.
#pragma once

#include "problem.h"
#include "situation.h"

#define MATE_LINE_LIMIT 15 // plies

struct mate_line {
    chess_move moves[MATE_LINE_LIMIT];
    int length; // 0 if there is no mate
};

// At the user's turn, with PREFERENCE_MATE_DEPTH chosen. It waits for as long as the search takes,
// and leaves the device at the user's turn again. A line that does not end in mate is a failure.
bool mate_finder_search(struct device *device, struct mate_line *line, struct problem *problem);
