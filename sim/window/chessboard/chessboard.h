// A wooden chessboard on which moves are made by mouse. It knows no game and no device.
//
// One pass is: chessboard_draw_squares(), marks under the pieces, chessboard_draw_pieces(), marks
// over them, and chessboard_take_move().
#pragma once

#include "chess.h"
#include "widgets.h"

struct square_colours {
    uint32_t light, dark;
};

struct chessboard {
    struct box box; // with the frame; square
    struct square_colours colours;
    bool flipped;

    // The move being made. chessboard_let_go() sets these up.
    int chosen;           // the square whose piece is picked up, or NO_SQUARE
    bool dragging;        // it follows the pointer
    bool chosen_before;   // so that a second click puts it down
    int promotion_square; // where the picker is open, or NO_SQUARE
    uint64_t position_key;
};

void chessboard_let_go(struct chessboard *chessboard);

struct box chessboard_square(const struct chessboard *chessboard, int square);

// NO_SQUARE if the pointer is beside the squares.
int chessboard_square_under_pointer(const struct gui *gui, const struct chessboard *chessboard);

// Also shows the last move, which may be NO_MOVE, the chosen square and check.
void chessboard_draw_squares(struct gui *gui, const struct chessboard *chessboard,
                             const struct position *position, chess_move last_move);
void chessboard_draw_pieces(struct gui *gui, const struct chessboard *chessboard,
                            const struct position *position);
void chessboard_draw_piece(struct canvas *canvas, struct box square, enum piece piece);

// A wooden tray for pieces that are off the chessboard. Returns the room inside.
struct box chessboard_draw_tray(struct gui *gui, const struct chessboard *chessboard,
                                struct box tray);

void chessboard_draw_arrow(struct gui *gui, const struct chessboard *chessboard, chess_move move,
                           uint32_t colour);

// A label on a square. Each `place`, from 0 to 3, is another corner.
void chessboard_draw_badge(struct gui *gui, const struct chessboard *chessboard, int square,
                           int place, const char *label, uint32_t colour);

// Follows clicks and drags, and draws the legal targets, the dragged piece and the promotion
// picker. Returns the legal move that was just completed, or NO_MOVE. The position must be valid.
chess_move chessboard_take_move(struct gui *gui, struct chessboard *chessboard,
                                const struct position *position);
