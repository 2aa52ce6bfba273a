// The chessboard and the tray of pieces while a position is set up.

#include "views.h"

#define TRAY_COLUMNS 7 // six kinds of piece, and the rubber

static void put(struct view *view, int square, enum piece piece)
{
    struct setup_edit edit = {SETUP_PUT, (int)piece, square};
    actions_add(&view->actions, (struct action){ACTION_EDIT_SETUP, .edit = edit});
}

// NO_PIECE is the rubber. A piece is dragged, or clicked to be the stamp.
static void draw_tray_piece(struct view *view, struct box cell, enum piece piece)
{
    struct gui *gui = &view->gui;
    struct setup_hand *hand = &view->hand;
    bool is_stamp = hand->has_stamp && hand->stamp == piece;
    if (is_stamp || gui_is_over(gui, cell)) {
        canvas_fill(gui->canvas, cell, CONTROL_RADIUS, is_stamp ? 0xF5C538B0 : 0xFFFFFF38);
    }
    if (piece == NO_PIECE) {
        canvas_text(gui->canvas, cell,
                    (struct text_style){cell.w / 2, COLOUR_ON_ACCENT, ALIGN_CENTRE, CUT_BOLD, 0},
                    "✕");
        gui_offer_tip(gui, cell, "Click squares to empty them");
    } else {
        chessboard_draw_piece(gui->canvas, cell, piece);
    }
    char name[] = "tray x";
    if (piece != NO_PIECE) {
        name[sizeof name - 2] = notation_piece_letter(piece);
    }
    gui_describe(gui, cell, name, is_stamp ? "on" : "off");
    if (gui_was_pressed(gui, cell)) {
        hand->held = piece;
        hand->taken_from = NO_SQUARE;
    } else if (gui_was_clicked(gui, cell)) {
        hand->has_stamp = !is_stamp;
        hand->stamp = piece;
    }
}

void setup_tray_draw(struct view *view, struct box box)
{
    float size = clamped((box.w - 2 * PADDING) / TRAY_COLUMNS, 0, (box.h - 2 * PADDING) / 2);
    struct box bed = chessboard_draw_tray(&view->gui, &view->chessboard,
                                          box_cut_top(&box, 2 * size + 2 * PADDING));
    for (int column = 0; column < TRAY_COLUMNS; column++) {
        struct point centre = box_centre(box_column(bed, column, TRAY_COLUMNS, 0));
        struct box cell = box_around(centre, size, size);
        enum piece_type type = (enum piece_type)(KING - column);
        if (type == NO_PIECE_TYPE) {
            draw_tray_piece(view, cell, NO_PIECE);
        } else {
            draw_tray_piece(view, box_moved(cell, 0, -size / 2), piece_make(WHITE, type));
            draw_tray_piece(view, box_moved(cell, 0, size / 2), piece_make(BLACK, type));
        }
    }
}

static void press(struct view *view, int square)
{
    struct setup_hand *hand = &view->hand;
    hand->held = position_piece_at(&view->model->setup.position, square);
    hand->taken_from = square;
    if (hand->held == NO_PIECE && hand->has_stamp) {
        put(view, square, hand->stamp);
    }
}

// A piece that is dropped beside the squares is gone.
static void drop(struct view *view, int square)
{
    const struct setup_hand *hand = &view->hand;
    if (square == hand->taken_from) {
        if (square != NO_SQUARE && hand->has_stamp) {
            put(view, square, hand->stamp == hand->held ? NO_PIECE : hand->stamp);
        }
        return;
    }
    if (hand->taken_from != NO_SQUARE) {
        put(view, hand->taken_from, NO_PIECE);
    }
    if (square != NO_SQUARE) {
        put(view, square, hand->held);
    }
}

void setup_chessboard_draw(struct view *view)
{
    struct gui *gui = &view->gui;
    struct chessboard *chessboard = &view->chessboard;
    struct setup_hand *hand = &view->hand;
    int square = chessboard_square_under_pointer(gui, chessboard);
    if (gui_was_pressed(gui, chessboard->box) && square != NO_SQUARE) {
        press(view, square);
    } else if (hand->held != NO_PIECE && !gui->down) {
        if (gui->just_released) {
            drop(view, square);
        }
        hand->held = NO_PIECE;
    }
    chessboard->dragging = hand->held != NO_PIECE;
    chessboard->chosen = chessboard->dragging ? hand->taken_from : NO_SQUARE;
    chessboard_draw_squares(gui, chessboard, &view->model->setup.position, NO_MOVE);
    chessboard_draw_pieces(gui, chessboard, &view->model->setup.position);
    chessboard_let_go(chessboard);
    if (hand->held != NO_PIECE) {
        float size = chessboard_square(chessboard, A1).w;
        chessboard_draw_piece(gui->canvas, box_around(gui_pointer(gui), size, size), hand->held);
    }
}
