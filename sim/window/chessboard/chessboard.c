#include "chessboard.h"

#include "woodwork.h"

#include <math.h>

#define FRAME 20.0F
#define LAST_MOVE 0xF5C53870U
#define CHOSEN 0x5A9A62A0U
#define CHECK 0xE8301CE0U
#define COORDINATE 0xEBDBB9C8U
#define IVORY 0xFFFCF2FFU
#define INLAY 0xEBDBB9FFU // the lines in a black piece
#define EBONY 0x211D1AFFU

#define GLYPH_WHITE_KING 0x2654 // then queen, rook, bishop, knight, pawn, and the same for Black

struct box chessboard_square(const struct chessboard *chessboard, int square)
{
    struct box field = box_inset(chessboard->box, FRAME);
    float size = field.w / 8;
    int seen = chessboard->flipped ? H8 - square : square;
    return (struct box){field.x + size * (float)square_file(seen),
                        field.y + size * (float)(7 - square_rank(seen)), size, size};
}

static void draw_coordinates(struct gui *gui, const struct chessboard *chessboard)
{
    struct text_style style = {11, COORDINATE, ALIGN_CENTRE, CUT_REGULAR, 0};
    struct box frame = chessboard->box;
    for (int i = 0; i < 8; i++) {
        struct box square = chessboard_square(chessboard, square_make(i, i));
        widget_label(gui, (struct box){square.x, frame.y + frame.h - FRAME, square.w, FRAME - 2},
                     style, "%c", 'a' + i);
        widget_label(gui, (struct box){frame.x, square.y, FRAME, square.h}, style, "%c", '1' + i);
    }
}

void chessboard_draw_squares(struct gui *gui, const struct chessboard *chessboard,
                             const struct position *position, chess_move last_move)
{
    struct canvas *canvas = gui->canvas;
    woodwork_draw(canvas, chessboard->box, CARD_RADIUS);
    canvas_fill(canvas, box_inset(chessboard->box, FRAME - 1), 1, 0x1E0F06C0);
    draw_coordinates(gui, chessboard);
    for (int square = 0; square < SQUARE_COUNT; square++) {
        struct box box = chessboard_square(chessboard, square);
        canvas_fill(canvas, box, 0,
                    square_is_dark(square) ? chessboard->colours.dark : chessboard->colours.light);
        if (square == chessboard->chosen) {
            canvas_fill(canvas, box, 0, CHOSEN);
        } else if (last_move != NO_MOVE &&
                   (square == move_from(last_move) || square == move_to(last_move))) {
            canvas_fill(canvas, box, 0, LAST_MOVE);
        }
        char name[NOTATION_SQUARE_SIZE];
        const char piece[] = {notation_piece_letter(position_piece_at(position, square)), '\0'};
        notation_write_square(square, name);
        gui_describe(gui, box, name, piece);
    }
    if (position_in_check(position)) {
        struct box king = chessboard_square(chessboard, position->king[position->side]);
        canvas_blur(canvas, box_inset(king, king.w * 0.08F), king.w, king.w * 0.35F, CHECK);
        gui_describe(gui, king, "check", "");
    }
}

void chessboard_draw_piece(struct canvas *canvas, struct box square, enum piece piece)
{
    bool is_white = piece_colour(piece) == WHITE;
    uint32_t outlined = GLYPH_WHITE_KING + KING - piece_type_of(piece);
    uint32_t solid = outlined + KING; // it also gives the body: some white outlines are not closed
    uint32_t character = is_white ? outlined : solid;
    float size = square.w;
    float width = size * typeface_advance(canvas_typeface(canvas), CUT_REGULAR, character, ' ');
    struct point pen = {square.x + (square.w - width) / 2, square.y + square.h * 0.865F};
    struct point shadow = {pen.x + size * 0.02F, pen.y + size * 0.025F};
    canvas_glyph(canvas, shadow, solid, CUT_INTERIOR, size, 0x2A160840);
    canvas_glyph(canvas, pen, solid, CUT_INTERIOR, size, is_white ? IVORY : INLAY);
    canvas_glyph(canvas, pen, character, CUT_REGULAR, size, EBONY);
}

void chessboard_draw_pieces(struct gui *gui, const struct chessboard *chessboard,
                            const struct position *position)
{
    for (int square = 0; square < SQUARE_COUNT; square++) {
        enum piece piece = position_piece_at(position, square);
        if (piece != NO_PIECE && !(chessboard->dragging && square == chessboard->chosen)) {
            chessboard_draw_piece(gui->canvas, chessboard_square(chessboard, square), piece);
        }
    }
}

struct box chessboard_draw_tray(struct gui *gui, const struct chessboard *chessboard,
                                struct box tray)
{
    uint32_t colour = colour_mix(chessboard->colours.dark, chessboard->colours.light, 0.3F);
    struct box bed = box_inset(tray, 7);
    woodwork_draw(gui->canvas, tray, CARD_RADIUS);
    canvas_gradient(gui->canvas, bed, CONTROL_RADIUS, colour_mix(colour, EBONY, 0.2F), colour);
    return box_inset(bed, 4);
}

static struct point stepped(struct point from, struct point direction, float ahead, float aside)
{
    return (struct point){from.x + direction.x * ahead - direction.y * aside,
                          from.y + direction.y * ahead + direction.x * aside};
}

void chessboard_draw_arrow(struct gui *gui, const struct chessboard *chessboard, chess_move move,
                           uint32_t colour)
{
    struct box origin = chessboard_square(chessboard, move_from(move));
    struct point from = box_centre(origin);
    struct point to = box_centre(chessboard_square(chessboard, move_to(move)));
    float length = hypotf(to.x - from.x, to.y - from.y);
    struct point direction = {(to.x - from.x) / length, (to.y - from.y) / length};
    float head = origin.w * 0.3F;
    struct point neck = stepped(to, direction, -head, 0);
    canvas_line(gui->canvas, stepped(from, direction, head, 0), neck, head * 0.4F, colour);
    canvas_triangle(gui->canvas, to, stepped(neck, direction, 0, head * 0.62F),
                    stepped(neck, direction, 0, -head * 0.62F), colour);
}

void chessboard_draw_badge(struct gui *gui, const struct chessboard *chessboard, int square,
                           int place, const char *label, uint32_t colour)
{
    struct text_style style = {11, COLOUR_WHITE, ALIGN_CENTRE, CUT_BOLD, 0};
    struct box room = box_inset(chessboard_square(chessboard, square), 2);
    float width = fmaxf(canvas_text_width(gui->canvas, style, label) + 8, 18);
    struct box half = place % 4 < 2 ? box_cut_top(&room, 18) : box_cut_bottom(&room, 18);
    struct box badge = place % 2 == 0 ? box_cut_right(&half, width) : box_cut_left(&half, width);
    canvas_fill(gui->canvas, box_inset(badge, -1), 10, IVORY);
    canvas_fill(gui->canvas, badge, 9, colour);
    canvas_text(gui->canvas, badge, style, label);
    gui_describe(gui, badge, "badge", label);
}
