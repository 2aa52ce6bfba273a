// Simple tactical facts of a position, found by the rules alone.
#pragma once

#include "position.h"

// The pieces of this colour that the other side wins by capturing now, or would if it had the move.
bitboard tactics_winnable(const struct position *position, enum colour colour);

// The capture by which the side to move wins most, or NO_MOVE if none wins anything.
chess_move tactics_best_capture(const struct position *position);

// A mate in one that this colour has, or would have if it had the move; else NO_MOVE. `turn`
// becomes the position in which that move is played.
chess_move tactics_mate_in_one(const struct position *position, enum colour colour,
                               struct position *turn);

// The squares that the piece on this square attacks.
bitboard tactics_attacks_from(const struct position *position, int square);

// The square of the most valuable piece in a set that is not empty. The king ranks highest.
int tactics_greatest(const struct position *position, bitboard pieces);
