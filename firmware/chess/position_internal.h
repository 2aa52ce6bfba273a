// What the files of this layer share about a position. Not for other layers.
#pragma once

#include "position.h"

// The rights that are lost when a move starts or ends on each square.
extern const uint8_t position_castling_lost[SQUARE_COUNT];

// The square of the pawn that a capture en passant on this square takes.
static inline int position_en_passant_victim(int square)
{
    return square ^ 8;
}

// The bishops, rooks and queens among `candidates` that attack the square. Most of the time none
// is even on a line with it, which is much cheaper to see.
ALWAYS_INLINE bitboard position_slider_attackers(const struct position *position, int square,
                                                 bitboard candidates, bitboard occupied)
{
    bitboard queens = position->by_type[QUEEN];
    bitboard diagonal =
        (position->by_type[BISHOP] | queens) & candidates & bitboard_diagonals(square);
    if (diagonal != 0) {
        diagonal &= attacks_of_bishop(square, occupied);
    }
    bitboard straight =
        (position->by_type[ROOK] | queens) & candidates & bitboard_straights(square);
    if (straight != 0) {
        straight &= attacks_of_rook(square, occupied);
    }
    return diagonal | straight;
}

// Whether one of `attackers`, which are of this colour, attacks the square.
ALWAYS_INLINE bool position_is_attacked_by(const struct position *position, int square,
                                           enum colour colour, bitboard attackers,
                                           bitboard occupied)
{
    bitboard leapers = (attacks_of_pawn(colour_other(colour), square) & position->by_type[PAWN]) |
                       (attacks_of_knight(square) & position->by_type[KNIGHT]) |
                       (attacks_of_king(square) & position->by_type[KING]);
    return (leapers & attackers) != 0 ||
           position_slider_attackers(position, square, attackers, occupied) != 0;
}

// Whether the pawn on `from`, of the side to move, may capture en passant on `to`.
bool position_en_passant_is_safe(const struct position *position, int from, int to);

// Sets the en passant square, and adds it to the key, if a capture there is legal.
void position_offer_en_passant(struct position *position, int square);
