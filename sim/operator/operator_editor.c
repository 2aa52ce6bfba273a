// Types a position into the device's editor.

#include "operator.h"

#include "allocation.h"
#include "operator_hands.h"

static const enum piece_type page_order[] = {KING, QUEEN, ROOK, BISHOP, KNIGHT, PAWN};

// The editor asks about the possible rights in this order.
static const enum castling_right castling_order[] = {
    CASTLING_WHITE_KINGSIDE,
    CASTLING_WHITE_QUEENSIDE,
    CASTLING_BLACK_KINGSIDE,
    CASTLING_BLACK_QUEENSIDE,
};

static bool answer(const struct hands *hands, bool yes)
{
    return hands_tap(hands, yes ? PAD_EN : PAD_CL);
}

static bool fill_page(const struct hands *hands, bitboard squares)
{
    while (squares != 0) {
        enum pad_key keys[2];
        hands_square_keys(bitboard_pop(&squares), keys);
        if (!hands_tap(hands, keys[0]) || !hands_tap(hands, keys[1])) {
            return false;
        }
    }
    return hands_tap(hands, PAD_EN);
}

static bool fill_pages(const struct hands *hands, const struct position *position,
                       enum colour colour)
{
    for (size_t page = 0; page < COUNT_OF(page_order); page++) {
        if (!fill_page(hands, position_pieces(position, colour, page_order[page]))) {
            return false;
        }
    }
    return true;
}

static bool answer_en_passant(const struct hands *hands, const struct position *position)
{
    bitboard square = position->en_passant != NO_SQUARE ? bitboard_of(position->en_passant) : 0;
    return !hands_see(hands, ANNOUNCED_EDITOR, "en passant") || fill_page(hands, square);
}

static bool answer_castling(const struct hands *hands, const struct position *position)
{
    for (size_t i = 0; i < COUNT_OF(castling_order); i++) {
        bool asked = (position_possible_castling(position) & castling_order[i]) != 0;
        if (asked && !answer(hands, (position->castling & castling_order[i]) != 0)) {
            return false;
        }
    }
    return true;
}

bool operator_enter_position(struct device *device, const struct position *position,
                             struct problem *problem)
{
    const struct hands hands = {device, problem};
    const char *flaw = rules_validate(position);
    if (flaw != NULL) {
        return FAIL(problem, "illegal position: %s", flaw);
    }
    return hands_reach_turn(&hands) && hands_spell(&hands, "Mcb") && answer(&hands, true) &&
           hands_expect(&hands, ANNOUNCED_EDITOR, "white king") &&
           fill_pages(&hands, position, WHITE) && fill_pages(&hands, position, BLACK) &&
           answer(&hands, position_side(position) == WHITE) &&
           answer_en_passant(&hands, position) && answer_castling(&hands, position) &&
           hands_expect(&hands, ANNOUNCED_VIEWER, "position") && hands_tap(&hands, PAD_EN) &&
           answer(&hands, true);
}
