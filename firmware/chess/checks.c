#include "checks.h"

void checks_find_sets(const struct position *position, struct check_sets *sets)
{
    enum colour us = position_side(position);
    int king = position->king[colour_other(us)];
    bitboard occupied = position_occupied(position);
    sets->direct[PAWN] = attacks_of_pawn(colour_other(us), king);
    sets->direct[KNIGHT] = attacks_of_knight(king);
    sets->direct[BISHOP] = attacks_of_bishop(king, occupied);
    sets->direct[ROOK] = attacks_of_rook(king, occupied);
    sets->direct[QUEEN] = sets->direct[BISHOP] | sets->direct[ROOK];
    sets->direct[KING] = 0;

    const bitboard *types = position->by_type;
    bitboard aimed = ((types[BISHOP] | types[QUEEN]) & bitboard_diagonals(king)) |
                     ((types[ROOK] | types[QUEEN]) & bitboard_straights(king));
    sets->screens = 0;
    for (aimed &= position->by_colour[us]; aimed != 0;) {
        bitboard between = bitboard_between(king, bitboard_pop(&aimed)) & occupied;
        sets->screens |= bitboard_has_several(between) ? 0 : between;
    }
}
