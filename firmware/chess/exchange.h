// Static exchange: what a move wins if both sides go on capturing on its square, each with the
// least piece first and only while it pays. Pins and later promotions are not seen.
//
// The move may be quiet, and may be of the side that is not to move.
#pragma once

#include "position.h"

// In centipawns: 100, 300, 300, 500 and 900. The king, which is never taken, has 0.
extern const int16_t exchange_piece_values[PIECE_TYPE_COUNT];

bool exchange_wins_at_least(const struct position *position, chess_move move, int threshold);
