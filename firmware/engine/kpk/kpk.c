#include "kpk.h"

#include "kpk_table.h"

// Exclusive or with this mirrors a square from the kingside to the queenside.
#define MIRROR_FILES 7

bool kpk_is_won(const struct position *position)
{
    int pawn = bitboard_last(position->by_type[PAWN]);
    enum colour strong = piece_colour(position_piece_at(position, pawn));
    int flip = square_relative(strong, square_file(pawn) < KPK_PAWN_FILES ? 0 : MIRROR_FILES);
    int index =
        kpk_index(pawn ^ flip, position_side(position) == strong ? WHITE : BLACK,
                  position->king[strong] ^ flip, position->king[colour_other(strong)] ^ flip);
    return ((kpk_table[index / 8] >> (index % 8)) & 1) != 0;
}
