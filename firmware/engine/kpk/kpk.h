// King and pawn against king: won or drawn, from a table that the build generates.
//
// The verdict assumes best play, stalemate tricks and promotion to a rook included, and ignores the
// 50-move rule. It holds no distance: a search makes progress by keeping the win while it rewards
// the pawn's advance.
#pragma once

#include "position.h"

// Whether the two kings and one pawn are all that is on the board.
static inline bool kpk_applies(const struct position *position)
{
    bitboard others = position_occupied(position) ^ position->by_type[KING];
    return others != 0 && others == position->by_type[PAWN] && !bitboard_has_several(others);
}

// Whether the side with the pawn wins; otherwise it is a draw. For a valid position to which the
// table applies, with the pawn of either colour and either side to move.
bool kpk_is_won(const struct position *position);
