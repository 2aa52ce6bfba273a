#include "views.h"

#include "front_panel.h"
#include "woodwork.h"

#include <math.h>

#define MARGIN 20.0F
#define CHESSBOARD_WIDTH 464.0F
#define SIDE_WIDTH 304.0F
#define TOOLBAR_HEIGHT 48.0F

float layout_width(const struct ui_state *ui)
{
    return 2 * MARGIN + FRONT_PANEL_WIDTH + (ui->show_chessboard ? MARGIN + CHESSBOARD_WIDTH : 0) +
           (ui->show_chessboard || ui->show_bench ? MARGIN + SIDE_WIDTH : 0);
}

static void draw_toolbar(struct view *view, struct box bar)
{
    struct box row = box_around(box_centre(bar), bar.w, CONTROL_HEIGHT - 2);
    command_row(view, box_cut_left(&row, FRONT_PANEL_WIDTH), COMMAND_CHESSBOARD, COMMAND_HELP);
    if (view->model->ui.show_chessboard) {
        box_cut_left(&row, MARGIN);
        command_row(view, box_cut_left(&row, CHESSBOARD_WIDTH), COMMAND_BRIEF_STATE,
                    COMMAND_WHAT_IF);
        command_row(view, box_cut_right(&row, SIDE_WIDTH), COMMAND_NEW_GAME, COMMAND_LEVEL);
    }
}

static void draw_side(struct view *view, struct box side)
{
    if (view->model->ui.show_bench) {
        bench_card_draw(view, side);
        return;
    }
    float height = analysis_card_height(view);
    if (height > 0) {
        analysis_card_draw(view, box_cut_bottom(&side, height));
        box_cut_bottom(&side, PADDING);
    }
    game_card_draw(view, side);
}

static void draw_parts(struct view *view, struct box bounds)
{
    bool show_chessboard = view->model->ui.show_chessboard;
    bool show_side = show_chessboard || view->model->ui.show_bench;
    struct box rest = box_around(box_centre(bounds), bounds.w - 2 * MARGIN, bounds.h);
    struct box toolbar = box_cut_top(&rest, TOOLBAR_HEIGHT);
    struct box middle = box_cut_top(&rest, FRONT_PANEL_HEIGHT);
    device_view_draw(view, (struct point){middle.x, middle.y});
    box_cut_left(&middle, FRONT_PANEL_WIDTH + MARGIN);
    if (show_side) {
        draw_side(view, box_cut_right(&middle, SIDE_WIDTH));
    }
    draw_toolbar(view, toolbar);
    status_bar_draw(view, rest);
    if (show_chessboard) {
        // Last, since a piece may be dragged over the rest.
        chessboard_view_draw(view, box_cut_left(&middle, CHESSBOARD_WIDTH));
    }
}

void layout_draw(struct view *view, int width, int height, bool tip_is_due)
{
    struct gui *gui = &view->gui;
    struct box window = {0, 0, (float)width, (float)height};
    struct box bounds = {0, 0, layout_width(&view->model->ui), LAYOUT_HEIGHT};
    float zoom = fminf(window.w / bounds.w, window.h / bounds.h);
    canvas_begin(gui->canvas, width, height, 1);
    canvas_fill(gui->canvas, window, 0, COLOUR_TABLE);
    struct box placed = box_around(box_centre(window), bounds.w * zoom, bounds.h * zoom);
    canvas_enter(gui->canvas, (struct point){rintf(placed.x), rintf(placed.y)}, zoom);
    bool has_sheet = view->model->ui.sheet != SHEET_NONE;
    gui->covered = has_sheet;
    draw_parts(view, bounds);
    if (has_sheet) {
        sheets_draw(view, bounds);
    } else {
        view->drawn_sheet = SHEET_NONE;
    }
    gui_finish(gui, bounds, tip_is_due);
}
