// The squares that one side attacks, by how cheap the attacker is. The search asks this about the
// side that has just moved: it tells which moves flee, which walk into a capture, and whether the
// king is in trouble. An evaluation finds it on the way.
#pragma once

#include "position.h"

// Each set includes the one before it, and squares where the side's own pieces stand.
struct threats {
    bitboard by_minor; // and by pawn
    bitboard by_rook;
    bitboard all; // never empty, since there is a king; so empty stands for "not found yet"
};

// Adds what it did to `work`, which enum work_event indexes.
void threats_find(struct threats *threats, const struct position *position, enum colour by,
                  uint32_t *work);

// The squares next to the king that are neither attacked nor taken by its own pieces.
ALWAYS_INLINE bitboard threats_flights(const struct position *position, enum colour defender,
                                       bitboard attacked)
{
    return attacks_of_king(position->king[defender]) & ~(attacked | position->by_colour[defender]);
}

// Whether the side has a rook or a queen. Few mates in a middlegame do without.
ALWAYS_INLINE bool threats_can_be_mate(const struct position *position, enum colour attacker)
{
    bitboard majors = position->by_type[ROOK] | position->by_type[QUEEN];
    return (majors & position->by_colour[attacker]) != 0;
}
