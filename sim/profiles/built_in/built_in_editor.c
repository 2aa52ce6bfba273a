// Types a position into our firmware's editor.

#include "built_in.h"

#include "allocation.h"

static const enum piece_type page_order[] = {KING, QUEEN, ROOK, BISHOP, KNIGHT, PAWN};

// The editor asks about the possible rights in this order.
static const enum castling_right castling_order[] = {
    CASTLING_WHITE_KINGSIDE,
    CASTLING_WHITE_QUEENSIDE,
    CASTLING_BLACK_KINGSIDE,
    CASTLING_BLACK_QUEENSIDE,
};

static bool answer(const struct typist *typist, bool yes)
{
    return typist_tap(typist, yes ? PAD_EN : PAD_CL);
}

static bool fill_page(const struct typist *typist, bitboard squares)
{
    while (squares != 0) {
        enum pad_key keys[2];
        typist_square_keys(bitboard_pop(&squares), keys);
        if (!typist_tap(typist, keys[0]) || !typist_tap(typist, keys[1])) {
            return false;
        }
    }
    return typist_tap(typist, PAD_EN);
}

static bool fill_pages(const struct typist *typist, const struct position *position,
                       enum colour colour)
{
    for (size_t page = 0; page < COUNT_OF(page_order); page++) {
        if (!fill_page(typist, position_pieces(position, colour, page_order[page]))) {
            return false;
        }
    }
    return true;
}

static bool answer_en_passant(const struct typist *typist, const struct position *position)
{
    bitboard square = position->en_passant != NO_SQUARE ? bitboard_of(position->en_passant) : 0;
    return !typist_see(typist, SCREEN_EDITOR, "en passant") || fill_page(typist, square);
}

static bool answer_castling(const struct typist *typist, const struct position *position)
{
    for (size_t i = 0; i < COUNT_OF(castling_order); i++) {
        bool asked = (position_possible_castling(position) & castling_order[i]) != 0;
        if (asked && !answer(typist, (position->castling & castling_order[i]) != 0)) {
            return false;
        }
    }
    return true;
}

bool built_in_enter_position(const struct typist *typist, const struct position *position)
{
    return typist_type(typist, "MENU C3 B2") && answer(typist, true) &&
           typist_expect(typist, SCREEN_EDITOR, "white king") &&
           fill_pages(typist, position, WHITE) && fill_pages(typist, position, BLACK) &&
           answer(typist, position_side(position) == WHITE) &&
           answer_en_passant(typist, position) && answer_castling(typist, position) &&
           typist_expect(typist, SCREEN_VIEWER, "position") && typist_tap(typist, PAD_EN) &&
           answer(typist, true);
}
