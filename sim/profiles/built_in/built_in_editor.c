// Types a position into our firmware's editor.

#include "built_in.h"

#include "allocation.h"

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

static bool answer_en_passant(const struct typist *typist, const struct position *position)
{
    return !typist_see(typist, SCREEN_EDITOR, "en passant") ||
           typist_fill_en_passant_page(typist, position);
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
           typist_fill_piece_pages(typist, position) &&
           answer(typist, position_side(position) == WHITE) &&
           answer_en_passant(typist, position) && answer_castling(typist, position) &&
           typist_expect(typist, SCREEN_VIEWER, "position") && typist_tap(typist, PAD_EN) &&
           answer(typist, true);
}
