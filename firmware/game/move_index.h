// A move in one byte: its place among the legal moves, sorted by from-square, to-square and
// promotion (knight first). It does not depend on the order in which moves are generated.
#pragma once

#include "chess.h"

// For a legal move.
uint8_t move_index_of(const struct position *position, chess_move move);

// NO_MOVE if there are not that many legal moves.
chess_move move_at_index(const struct position *position, uint8_t index);
