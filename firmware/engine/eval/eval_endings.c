// Endings that a sum of weights gets wrong: mating a bare king, and material that cannot win.

#include "eval_tally.h"
#include "exchange.h"
#include "kpk.h"

// On top of the material, so that the engine is glad to take the last defender.
#define BARE_KING_BONUS 150

#define MINOR_PIECE_VALUE 300

static int piece_material(const struct position *position, enum colour colour)
{
    int value = 0;
    bitboard rest =
        position->by_colour[colour] & ~(position->by_type[PAWN] | position->by_type[KING]);
    while (rest != 0) {
        value += exchange_piece_values[position_type_at(position, bitboard_pop(&rest))];
    }
    return value;
}

// 0 in the centre, 6 in a corner.
static int remoteness(int square)
{
    return (int_abs(2 * square_file(square) - 7) + int_abs(2 * square_rank(square) - 7)) / 2 - 1;
}

// 0 on the long diagonal of the other colour, 7 in a corner that the bishop covers.
static int nearness_to_bishop_corner(int square, bitboard bishops)
{
    int file = (bishops & BITBOARD_DARK) != 0 ? square_file(square) : 7 - square_file(square);
    return int_abs(7 - file - square_rank(square));
}

static int mating_progress(const struct position *position, enum colour us)
{
    int hunted = position->king[colour_other(us)];
    int hunter = position->king[us];
    int apart = int_abs(square_file(hunted) - square_file(hunter)) +
                int_abs(square_rank(hunted) - square_rank(hunter));
    int progress = 6 * (14 - apart);
    bitboard knights = position->by_type[KNIGHT];
    if (bitboard_count(position->by_colour[us]) == 3 && knights != 0 &&
        position->by_type[BISHOP] != 0) {
        return progress + 32 * nearness_to_bishop_corner(hunted, position->by_type[BISHOP]) +
               4 * remoteness(hunted) - 3 * eval_distance(hunted, bitboard_first(knights));
    }
    return progress + 16 * remoteness(hunted);
}

static int endgame_material(const struct position *position, enum colour us)
{
    int value = 0;
    for (bitboard rest = position->by_colour[us] & ~position->by_type[KING]; rest != 0;) {
        int square = bitboard_pop(&rest);
        enum piece_type type = position_type_at(position, square);
        value += pair_endgame(eval_weights[WEIGHT_MATERIAL + type - PAWN]);
        value += type == PAWN ? 16 * square_rank(square_relative(us, square)) : 0;
    }
    return value;
}

static bool can_force_mate(const struct position *position)
{
    const bitboard *types = position->by_type;
    bitboard dark_bishops = types[BISHOP] & BITBOARD_DARK;
    return (types[QUEEN] | types[ROOK]) != 0 || (types[BISHOP] != 0 && types[KNIGHT] != 0) ||
           (dark_bishops != 0 && dark_bishops != types[BISHOP]) ||
           bitboard_count(types[KNIGHT]) > 2;
}

// Pawns on one edge file never dislodge a king from their corner, unless a bishop covers it.
static bool is_corner_fortress(const struct position *position, enum colour us)
{
    const bitboard *types = position->by_type;
    bool on_a = (types[PAWN] & ~BITBOARD_FILE_A) == 0;
    bool on_h = (types[PAWN] & ~BITBOARD_FILE_H) == 0;
    int corner = square_relative(us, on_a ? A8 : H8);
    bitboard corner_colour = square_is_dark(corner) ? BITBOARD_DARK : ~BITBOARD_DARK;
    return (on_a || on_h) && (types[KNIGHT] | (types[BISHOP] & corner_colour)) == 0 &&
           eval_distance(position->king[colour_other(us)], corner) <= 1;
}

// The table knows no distance, so the pawn's advance shows the way. It stays below a rook.
static int won_pawn_ending(const struct position *position, enum colour us)
{
    int pawn = bitboard_first(position->by_type[PAWN]);
    int goal = square_relative(us, A8 + square_file(pawn));
    return 2 * BARE_KING_BONUS + 40 * square_rank(square_relative(us, pawn)) -
           4 * eval_distance(position->king[us], goal);
}

bool eval_known_ending(const struct position *position, int *score)
{
    enum colour us = bitboard_has_several(position->by_colour[WHITE]) ? WHITE : BLACK;
    int value = 0;
    if (kpk_applies(position)) {
        value = kpk_is_won(position) ? won_pawn_ending(position, us) : 0;
    } else if (can_force_mate(position)) {
        value = BARE_KING_BONUS + endgame_material(position, us) + mating_progress(position, us);
    } else if (position->by_type[PAWN] != 0 && !is_corner_fortress(position, us)) {
        return false;
    }
    *score = us == WHITE ? value : -value;
    return true;
}

static int scale_without_pawns(const struct position *position, enum colour stronger)
{
    int own = piece_material(position, stronger);
    bitboard others = position->by_colour[stronger] & ~position->by_type[KING];
    if (own <= MINOR_PIECE_VALUE ||
        (own == 2 * MINOR_PIECE_VALUE && (others & ~position->by_type[KNIGHT]) == 0)) {
        return 2;
    }
    int lead = own - piece_material(position, colour_other(stronger));
    return lead <= MINOR_PIECE_VALUE ? EVAL_SCALE_FULL / 6 : EVAL_SCALE_FULL;
}

static bool has_opposite_bishops(const struct position *position)
{
    bitboard bishops = position->by_type[BISHOP];
    return bitboard_count(bishops) == 2 && !bitboard_has_several(bishops & BITBOARD_DARK) &&
           (bishops & BITBOARD_DARK) != 0 && (bishops & position->by_colour[WHITE]) != 0 &&
           (bishops & position->by_colour[BLACK]) != 0;
}

int eval_scale(const struct position *position, enum colour stronger)
{
    const bitboard *types = position->by_type;
    int pawns = bitboard_count(position_pieces(position, stronger, PAWN));
    if (pawns == 0) {
        return scale_without_pawns(position, stronger);
    }
    int scale = 40 + 6 * pawns;
    if (has_opposite_bishops(position)) {
        bool alone = (types[KNIGHT] | types[ROOK] | types[QUEEN]) == 0;
        scale = (alone ? 14 : 34) + 5 * pawns;
    }
    return int_min(scale, EVAL_SCALE_FULL);
}
