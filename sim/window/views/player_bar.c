// One player: the name, the lead in material, and the clock as the device shows it.

#include "views.h"

#include "player_tags.h"

#include <stdio.h>
#include <string.h>

#define CLOCK_WIDTH 132.0F
#define CLOCK_HEIGHT 46.0F
#define NARROW 300.0F // a bar below this width has its clock under the name
#define TIME_TROUBLE_SECONDS 20

static int surplus(const struct position *position, enum colour side, enum piece_type type)
{
    return bitboard_count(position_pieces(position, side, type)) -
           bitboard_count(position_pieces(position, colour_other(side), type));
}

// The pieces that the side has more of, and its lead in pawns.
static void draw_material(struct view *view, struct box row, enum colour side)
{
    static const struct {
        const char *figure;
        int pawns;
    } pieces[PIECE_TYPE_COUNT] = {
        [PAWN] = {"♟", 1}, [KNIGHT] = {"♞", 3}, [BISHOP] = {"♝", 3},
        [ROOK] = {"♜", 5}, [QUEEN] = {"♛", 9},
    };
    struct text_style style = {TEXT_LARGE, COLOUR_MUTED, ALIGN_LEFT, CUT_REGULAR, -2};
    struct text_buffer figures = {0};
    struct position position;
    chess_move last_move;
    char lead_text[16] = "";
    int lead = 0;
    bool has_game = model_shown_position(view->model, &position, &last_move);
    for (enum piece_type type = QUEEN; has_game && type >= PAWN; type--) {
        lead += pieces[type].pawns * surplus(&position, side, type);
        for (int i = 0; i < surplus(&position, side, type); i++) {
            text_append(&figures, pieces[type].figure);
        }
    }
    if (lead > 0) {
        snprintf(lead_text, sizeof lead_text, "+%d", lead);
    }
    gui_describe(&view->gui, row, side == WHITE ? "white lead" : "black lead", lead_text);
    float width = canvas_text_width(view->gui.canvas, style, text_string(&figures));
    canvas_text(view->gui.canvas, box_cut_left(&row, clamped(width + GAP, 0, row.w - 32)), style,
                text_string(&figures));
    canvas_text(view->gui.canvas, row, style_strong(COLOUR_TEXT, ALIGN_LEFT), lead_text);
    text_free(&figures);
}

static void draw_name(struct view *view, struct box row, enum colour side)
{
    struct gui *gui = &view->gui;
    const struct situation *situation = &view->model->game.situation;
    struct text_style style = {15, COLOUR_TEXT, ALIGN_LEFT, CUT_BOLD, 0};
    const char *name = player_name(view->model, side);
    const char *level = situation->computer_plays[side] ? player_tags_level(situation) : "";
    char label[UI_TEXT_SIZE + SITUATION_TEXT_SIZE];
    snprintf(label, sizeof label, "%s%s%s", name, level[0] != '\0' ? ", " : "", level);
    gui_describe(gui, row, side == WHITE ? "white player" : "black player", label);
    struct point disc = box_centre(box_cut_left(&row, 14));
    canvas_disc(gui->canvas, disc, 7, COLOUR_MUTED);
    canvas_disc(gui->canvas, disc, 6, side == WHITE ? COLOUR_WHITE : COLOUR_BLACK);
    box_cut_left(&row, GAP + 2);
    float width = clamped(canvas_text_width(gui->canvas, style, name) + GAP + 2, 0, row.w);
    canvas_text(gui->canvas, box_cut_left(&row, width), style, name);
    canvas_text(gui->canvas, row, style_plain(COLOUR_MUTED, ALIGN_LEFT),
                strcmp(level, "full") == 0 ? "full strength" : level);
}

// Without game clocks it shows the time of the side's present or last turn, more quietly.
static void draw_clock(struct view *view, struct box box, enum colour side)
{
    struct gui *gui = &view->gui;
    const struct present_game *game = &view->model->game;
    const struct clocks *clocks = &game->clocks;
    bool runs = clocks->run && clocks->running == side && !present_game_is_over(game);
    bool is_lit = runs && clocks->count_down;
    bool is_short = clocks->count_down && clocks->seconds[side] < TIME_TROUBLE_SECONDS;
    uint32_t face = is_short ? COLOUR_BAD : COLOUR_TEXT;
    uint32_t ink = runs || is_short ? face : colour_faded(COLOUR_MUTED, 0.8F);
    struct text_style style = {clocks->count_down ? 25 : 20, is_lit ? COLOUR_WELL : ink,
                               ALIGN_CENTRE, clocks->count_down ? CUT_BOLD : CUT_REGULAR, 0};
    int seconds = clocks->seconds[side];
    char text[32];
    if (seconds >= 3600) {
        snprintf(text, sizeof text, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                 seconds % 60);
    } else {
        snprintf(text, sizeof text, "%d:%02d", seconds / 60, seconds % 60);
    }
    canvas_fill(gui->canvas, box, CONTROL_RADIUS, is_lit ? face : COLOUR_WELL);
    canvas_text(gui->canvas, box, style, text);
    gui_offer_tip(gui, box, clocks->count_down ? "The time left" : "The time taken for this move");
    gui_describe(gui, box, side == WHITE ? "white clock" : "black clock", text);
}

void player_bar_draw(struct view *view, struct box box, enum colour side)
{
    struct box card = widget_card(&view->gui, box);
    bool is_narrow = box.w < NARROW;
    struct box name = is_narrow ? box_cut_top(&card, ROW_HEIGHT + 2) : card;
    struct box foot = box_cut_bottom(&card, CLOCK_HEIGHT);
    draw_clock(view, box_cut_right(&foot, CLOCK_WIDTH), side);
    box_cut_right(&foot, GAP);
    if (!is_narrow) {
        name = box_cut_top(&foot, foot.h / 2);
    }
    draw_name(view, name, side);
    draw_material(view, foot, side);
}
