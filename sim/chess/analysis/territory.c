#include "analysis.h"
#include "tactics.h"

void territory_survey(const struct position *position, struct territory *territory)
{
    *territory = (struct territory){
        .winnable = tactics_winnable(position, WHITE) | tactics_winnable(position, BLACK),
    };
    for (int square = 0; square < SQUARE_COUNT; square++) {
        bitboard attackers = position_attackers(position, square, position_occupied(position));
        int white = bitboard_count(attackers & position->by_colour[WHITE]);
        int black = bitboard_count(attackers & position->by_colour[BLACK]);
        territory->attackers[WHITE][square] = (uint8_t)white;
        territory->attackers[BLACK][square] = (uint8_t)black;
        if (white != black) {
            territory->owned[white > black ? WHITE : BLACK] |= bitboard_of(square);
        }
    }
}
