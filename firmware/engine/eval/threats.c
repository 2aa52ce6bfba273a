#include "threats.h"

#include "work_events.h"

ALWAYS_INLINE bitboard attacks_of_all(const struct position *position, enum colour by,
                                      enum piece_type type, uint32_t *work)
{
    bitboard attacks = 0;
    for (bitboard rest = position_pieces(position, by, type); rest != 0;) {
        work[WORK_PIECE_ATTACKS]++;
        attacks |= attacks_of(type, bitboard_pop(&rest), position_occupied(position));
    }
    return attacks;
}

void threats_find(struct threats *threats, const struct position *position, enum colour by,
                  uint32_t *work)
{
    threats->by_minor = attacks_of_pawns(by, position_pieces(position, by, PAWN)) |
                        attacks_of_all(position, by, KNIGHT, work) |
                        attacks_of_all(position, by, BISHOP, work);
    threats->by_rook = threats->by_minor | attacks_of_all(position, by, ROOK, work);
    threats->all = threats->by_rook | attacks_of_all(position, by, QUEEN, work) |
                   attacks_of_king(position->king[by]);
}
