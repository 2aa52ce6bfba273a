// The order in which the mate solver tries moves. The lists hold candidates, as in movegen.h.
#pragma once

#include "mate_state.h"

// Writes the attacker's moves and returns their end: the checks, and after them all others unless
// only checks are wanted. `favourite` leads its group.
chess_move *mate_order_attacks(struct mate_solver *solver, const struct position *position,
                               bool checks_only, chess_move favourite, chess_move *moves);

// Writes the defender's moves and returns their end, with the few most promising at the front.
chess_move *mate_order_defences(struct mate_solver *solver, const struct position *position,
                                chess_move *moves);

// Notes that this move escaped the mate.
void mate_order_reward(struct mate_solver *solver, const struct position *position,
                       chess_move defence);
