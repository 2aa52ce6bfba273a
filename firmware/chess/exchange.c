#include "exchange.h"

#include "position_internal.h"

#define PAWN_VALUE 100

const int16_t exchange_piece_values[PIECE_TYPE_COUNT] = {0, PAWN_VALUE, 300, 300, 500, 900};

// Takes the least valuable of the side's attackers off `occupied` and returns its type, if any.
// Sliders come last, and only when one is in line, since finding their attacks is most of the cost.
ALWAYS_INLINE enum piece_type take_least_attacker(const struct position *position, int square,
                                                  enum colour side, bitboard *occupied)
{
    const bitboard *types = position->by_type;
    bitboard own = position->by_colour[side] & *occupied;
    enum piece_type type = PAWN;
    bitboard attackers = attacks_of_pawn(colour_other(side), square) & types[PAWN] & own;
    if (attackers == 0) {
        type = KNIGHT;
        attackers = attacks_of_knight(square) & types[KNIGHT] & own;
    }
    if (attackers == 0) {
        bitboard sliders = position_slider_attackers(position, square, own, *occupied);
        if (sliders == 0) {
            return (attacks_of_king(square) & types[KING] & own) != 0 ? KING : NO_PIECE_TYPE;
        }
        while (attackers == 0) {
            attackers = sliders & types[++type];
        }
    }
    *occupied ^= attackers & (0 - attackers);
    return type;
}

// The mover is ahead of the threshold, and behind it by `deficit` if the piece is taken.
// The sides swap that role with each capture. Returns whether the mover ends up ahead.
static bool survives_captures(const struct position *position, int square, bitboard occupied,
                              enum colour mover, int deficit)
{
    bool king_has_taken = false;
    for (enum colour side = colour_other(mover);; side = colour_other(side)) {
        enum piece_type type = take_least_attacker(position, square, side, &occupied);
        if (type == NO_PIECE_TYPE || king_has_taken) {
            return (type == NO_PIECE_TYPE) == (side != mover);
        }
        // A tie goes to the mover, who needs only to reach the threshold.
        king_has_taken = type == KING;
        deficit = exchange_piece_values[type] - deficit;
        if (!king_has_taken && deficit < (side == mover ? 1 : 0)) {
            return side == mover;
        }
    }
}

bool exchange_wins_at_least(const struct position *position, chess_move move, int threshold)
{
    int from = move_from(move);
    int to = move_to(move);
    enum piece piece = position_piece_at(position, from);
    int lead = exchange_piece_values[position_captured(position, move)] - threshold;
    int at_stake = exchange_piece_values[piece_type_of(piece)];
    if (move_promotion(move) != NO_PIECE_TYPE) {
        at_stake = exchange_piece_values[move_promotion(move)];
        lead += at_stake - PAWN_VALUE;
    }
    if (lead < 0 || lead >= at_stake) {
        return lead >= 0;
    }
    bitboard occupied = position_occupied(position) & ~(bitboard_of(from) | bitboard_of(to));
    if (move_is_en_passant(move)) {
        occupied ^= bitboard_of(position_en_passant_victim(to));
    }
    return survives_captures(position, to, occupied, piece_colour(piece), at_stake - lead);
}
