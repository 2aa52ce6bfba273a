// The mate solver's search. `moves` is always how many moves the attacker has left to mate in.
//
// Once the solver is cancelled, both functions return at once with an answer that means nothing.
#pragma once

#include "mate_state.h"

// With the attacker to move and `moves` at least 1: a move that forces mate in time, or NO_MOVE.
// Excluded moves are left out of the `first` move of a solution.
chess_move mate_search_attack(struct mate_solver *solver, const struct position *position,
                              int moves, bool first);

// With the defender to move: a legal move after which no mate is forced in time, or NO_MOVE.
chess_move mate_search_defence(struct mate_solver *solver, const struct position *position,
                               int moves);
