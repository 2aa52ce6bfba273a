// Telling which of a position's many moves give check. For one move, use position_gives_check().
#pragma once

#include "position.h"

struct check_sets {
    bitboard direct[PIECE_TYPE_COUNT]; // where each type of piece attacks the other king from
    bitboard screens;                  // pieces that may uncover a check
};

// For the side to move.
void checks_find_sets(const struct position *position, struct check_sets *sets);

// Whether `direct` tells all about the move. If not, it castles, promotes, captures en passant or
// moves a screen.
ALWAYS_INLINE bool checks_is_plain_move(const struct check_sets *sets, chess_move move)
{
    return move_kind_of(move) == MOVE_NORMAL && !bitboard_has(sets->screens, move_from(move));
}
