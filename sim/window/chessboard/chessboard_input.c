#include "chessboard.h"

#include "allocation.h"

#define TARGET 0x2F6B3A98U

void chessboard_let_go(struct chessboard *chessboard)
{
    chessboard->chosen = NO_SQUARE;
    chessboard->promotion_square = NO_SQUARE;
    chessboard->dragging = false;
}

int chessboard_square_under_pointer(const struct gui *gui, const struct chessboard *chessboard)
{
    for (int square = 0; square < SQUARE_COUNT; square++) {
        if (box_contains(chessboard_square(chessboard, square), gui_pointer(gui))) {
            return square;
        }
    }
    return NO_SQUARE;
}

// A promotion counts as one to a queen.
static chess_move move_to_square(const struct chessboard *chessboard,
                                 const struct position *position, int target)
{
    if (chessboard->chosen == NO_SQUARE || target == NO_SQUARE) {
        return NO_MOVE;
    }
    chess_move move = rules_find_move(position, chessboard->chosen, target, NO_PIECE_TYPE);
    return move != NO_MOVE ? move : rules_find_move(position, chessboard->chosen, target, QUEEN);
}

static chess_move complete(struct chessboard *chessboard, chess_move move)
{
    if (move_promotion(move) != NO_PIECE_TYPE) {
        chessboard->promotion_square = move_to(move);
        return NO_MOVE;
    }
    chessboard_let_go(chessboard);
    return move;
}

static chess_move press(struct chessboard *chessboard, const struct position *position, int square)
{
    chess_move move = move_to_square(chessboard, position, square);
    if (move != NO_MOVE) {
        return complete(chessboard, move);
    }
    enum piece piece = square == NO_SQUARE ? NO_PIECE : position_piece_at(position, square);
    chessboard->chosen_before = square == chessboard->chosen;
    chessboard->dragging = piece != NO_PIECE && piece_colour(piece) == position_side(position);
    chessboard->chosen = chessboard->dragging ? square : NO_SQUARE;
    return NO_MOVE;
}

static chess_move drop(struct chessboard *chessboard, const struct position *position, int square)
{
    chessboard->dragging = false;
    chess_move move = move_to_square(chessboard, position, square);
    if (move != NO_MOVE) {
        return complete(chessboard, move);
    }
    if (square != chessboard->chosen || chessboard->chosen_before) {
        chessboard_let_go(chessboard);
    }
    return NO_MOVE;
}

static void draw_targets(struct gui *gui, const struct chessboard *chessboard,
                         const struct position *position)
{
    for (int square = 0; square < SQUARE_COUNT; square++) {
        chess_move move = move_to_square(chessboard, position, square);
        if (move == NO_MOVE) {
            continue;
        }
        struct box box = chessboard_square(chessboard, square);
        if (position_is_capture(position, move)) {
            canvas_outline(gui->canvas, box_inset(box, 1), box.w, 4, TARGET, TARGET);
        } else {
            canvas_disc(gui->canvas, box_centre(box), box.w * 0.15F, TARGET);
        }
        gui_describe(gui, box, "target", "");
    }
}

// The four pieces stand in the promotion's file, the queen on its square.
static chess_move pick_promotion(struct gui *gui, struct chessboard *chessboard,
                                 const struct position *position)
{
    static const struct {
        enum piece_type type;
        const char *name;
    } choices[] = {{QUEEN, "queen"}, {ROOK, "rook"}, {BISHOP, "bishop"}, {KNIGHT, "knight"}};
    enum colour side = position_side(position);
    chess_move move = NO_MOVE;
    canvas_fill(gui->canvas, chessboard->box, CARD_RADIUS, 0x0B0D0F90);
    for (int i = 0; i < (int)COUNT_OF(choices); i++) {
        struct box box = chessboard_square(chessboard, chessboard->promotion_square -
                                                           i * square_step_forward(side));
        canvas_fill(gui->canvas, box_inset(box, 1), CARD_RADIUS,
                    gui_is_over(gui, box) ? COLOUR_ACCENT : COLOUR_TEXT);
        chessboard_draw_piece(gui->canvas, box_inset(box, 4), piece_make(side, choices[i].type));
        gui_describe(gui, box, choices[i].name, "");
        if (gui_was_pressed(gui, box)) {
            move = rules_find_move(position, chessboard->chosen, chessboard->promotion_square,
                                   choices[i].type);
        }
    }
    if (gui->just_pressed) {
        chessboard_let_go(chessboard);
    }
    return move;
}

chess_move chessboard_take_move(struct gui *gui, struct chessboard *chessboard,
                                const struct position *position)
{
    if (chessboard->position_key != position->key) {
        chessboard->position_key = position->key;
        chessboard_let_go(chessboard);
    }
    if (chessboard->promotion_square != NO_SQUARE) {
        return pick_promotion(gui, chessboard, position);
    }
    if (gui_was_pressed(gui, chessboard->box)) {
        return press(chessboard, position, chessboard_square_under_pointer(gui, chessboard));
    }
    if (chessboard->dragging && !gui->down) {
        return drop(chessboard, position, chessboard_square_under_pointer(gui, chessboard));
    }
    draw_targets(gui, chessboard, position);
    if (chessboard->dragging) {
        float size = chessboard_square(chessboard, A1).w;
        chessboard_draw_piece(gui->canvas, box_around(gui_pointer(gui), size, size),
                              position_piece_at(position, chessboard->chosen));
    }
    return NO_MOVE;
}
