#include "chessboard.h"

#include "allocation.h"

#define TARGET 0x2F6B3A98U

void chessboard_let_go(struct chessboard *board)
{
    board->chosen = NO_SQUARE;
    board->promotion_square = NO_SQUARE;
    board->dragging = false;
}

static int square_under_pointer(const struct gui *gui, const struct chessboard *board)
{
    for (int square = 0; square < SQUARE_COUNT; square++) {
        if (box_contains(chessboard_square(board, square), gui_pointer(gui))) {
            return square;
        }
    }
    return NO_SQUARE;
}

// A promotion counts as one to a queen.
static chess_move move_to_square(const struct chessboard *board, const struct position *position,
                                 int target)
{
    if (board->chosen == NO_SQUARE || target == NO_SQUARE) {
        return NO_MOVE;
    }
    chess_move move = rules_find_move(position, board->chosen, target, NO_PIECE_TYPE);
    return move != NO_MOVE ? move : rules_find_move(position, board->chosen, target, QUEEN);
}

static chess_move complete(struct chessboard *board, chess_move move)
{
    if (move_promotion(move) != NO_PIECE_TYPE) {
        board->promotion_square = move_to(move);
        return NO_MOVE;
    }
    chessboard_let_go(board);
    return move;
}

static chess_move press(struct chessboard *board, const struct position *position, int square)
{
    chess_move move = move_to_square(board, position, square);
    if (move != NO_MOVE) {
        return complete(board, move);
    }
    enum piece piece = square == NO_SQUARE ? NO_PIECE : position_piece_at(position, square);
    board->chosen_before = square == board->chosen;
    board->dragging = piece != NO_PIECE && piece_colour(piece) == position_side(position);
    board->chosen = board->dragging ? square : NO_SQUARE;
    return NO_MOVE;
}

static chess_move drop(struct chessboard *board, const struct position *position, int square)
{
    board->dragging = false;
    chess_move move = move_to_square(board, position, square);
    if (move != NO_MOVE) {
        return complete(board, move);
    }
    if (square != board->chosen || board->chosen_before) {
        chessboard_let_go(board);
    }
    return NO_MOVE;
}

static void draw_targets(struct gui *gui, const struct chessboard *board,
                         const struct position *position)
{
    for (int square = 0; square < SQUARE_COUNT; square++) {
        chess_move move = move_to_square(board, position, square);
        if (move == NO_MOVE) {
            continue;
        }
        struct box box = chessboard_square(board, square);
        if (position_is_capture(position, move)) {
            canvas_outline(gui->canvas, box_inset(box, 1), box.w, 4, TARGET, TARGET);
        } else {
            canvas_disc(gui->canvas, box_centre(box), box.w * 0.15F, TARGET);
        }
        gui_describe(gui, box, "target", "");
    }
}

// The four pieces stand in the promotion's file, the queen on its square.
static chess_move pick_promotion(struct gui *gui, struct chessboard *board,
                                 const struct position *position)
{
    static const struct {
        enum piece_type type;
        const char *name;
    } choices[] = {{QUEEN, "queen"}, {ROOK, "rook"}, {BISHOP, "bishop"}, {KNIGHT, "knight"}};
    enum colour side = position_side(position);
    chess_move move = NO_MOVE;
    canvas_fill(gui->canvas, board->box, CARD_RADIUS, 0x0B0D0F90);
    for (int i = 0; i < (int)COUNT_OF(choices); i++) {
        struct box box =
            chessboard_square(board, board->promotion_square - i * square_step_forward(side));
        canvas_fill(gui->canvas, box_inset(box, 1), CARD_RADIUS,
                    gui_is_over(gui, box) ? COLOUR_ACCENT : COLOUR_TEXT);
        chessboard_draw_piece(gui->canvas, box_inset(box, 4), piece_make(side, choices[i].type));
        gui_describe(gui, box, choices[i].name, "");
        if (gui_was_pressed(gui, box)) {
            move =
                rules_find_move(position, board->chosen, board->promotion_square, choices[i].type);
        }
    }
    if (gui->just_pressed) {
        chessboard_let_go(board);
    }
    return move;
}

chess_move chessboard_take_move(struct gui *gui, struct chessboard *board,
                                const struct position *position)
{
    if (board->position_key != position->key) {
        board->position_key = position->key;
        chessboard_let_go(board);
    }
    if (board->promotion_square != NO_SQUARE) {
        return pick_promotion(gui, board, position);
    }
    if (gui_was_pressed(gui, board->box)) {
        return press(board, position, square_under_pointer(gui, board));
    }
    if (board->dragging && !gui->down) {
        return drop(board, position, square_under_pointer(gui, board));
    }
    draw_targets(gui, board, position);
    if (board->dragging) {
        float size = chessboard_square(board, A1).w;
        chessboard_draw_piece(gui->canvas, box_around(gui_pointer(gui), size, size),
                              position_piece_at(position, board->chosen));
    }
    return NO_MOVE;
}
