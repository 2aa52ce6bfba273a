#include "views.h"

#include "front_panel.h"
#include "woodwork.h"

#include <math.h>
#include <stdio.h>

#define MARGIN 20.0F
#define BOARD_WIDTH 464.0F
#define SIDE_WIDTH 304.0F
#define TOOLBAR_HEIGHT 48.0F

float stage_width(const struct desk *desk)
{
    return 2 * MARGIN + FRONT_PANEL_WIDTH + (desk->show_board ? MARGIN + BOARD_WIDTH : 0) +
           (desk->show_board || desk->show_bench ? MARGIN + SIDE_WIDTH : 0);
}

void command_button(struct view *view, struct box box, enum command_id id, struct button look)
{
    char tip[128];
    snprintf(tip, sizeof tip, "%s (%s)", desk_commands[id].tip, command_shortcut_name(id).text);
    look.label = desk_commands[id].label;
    look.tip = tip;
    look.on = command_is_on(view->desk, id);
    if (widget_button(&view->gui, box, look)) {
        command_run(view->desk, id);
    }
}

void command_row(struct view *view, struct box row, enum command_id first, enum command_id last)
{
    for (enum command_id id = first; id <= last; id++) {
        struct box box = box_column(row, (int)(id - first), (int)(last - first + 1), GAP);
        command_button(view, box, id, (struct button){0});
    }
}

struct time_text time_as_text(int64_t time)
{
    struct time_text text;
    snprintf(text.text, sizeof text.text, "%d:%02d:%02d.%d", (int)(time / HOUR),
             (int)(time / MINUTE % 60), (int)(time / SECOND % 60),
             (int)(time / (100 * MILLISECOND) % 10));
    return text;
}

static void draw_toolbar(struct view *view, struct box bar)
{
    struct box row = box_around(box_centre(bar), bar.w, CONTROL_HEIGHT - 2);
    command_row(view, box_cut_left(&row, FRONT_PANEL_WIDTH), COMMAND_BOARD, COMMAND_HELP);
    if (view->desk->show_board) {
        box_cut_left(&row, MARGIN);
        command_row(view, box_cut_left(&row, BOARD_WIDTH), COMMAND_BRIEF_STATE, COMMAND_WHAT_IF);
        command_row(view, box_cut_right(&row, SIDE_WIDTH), COMMAND_NEW_GAME, COMMAND_LEVEL);
    }
}

static void draw_side(struct view *view, struct box side)
{
    if (view->desk->show_bench) {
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

static void draw_parts(struct view *view, struct box stage)
{
    bool show_board = view->desk->show_board;
    bool show_side = show_board || view->desk->show_bench;
    struct box rest = box_around(box_centre(stage), stage.w - 2 * MARGIN, stage.h);
    struct box toolbar = box_cut_top(&rest, TOOLBAR_HEIGHT);
    struct box middle = box_cut_top(&rest, FRONT_PANEL_HEIGHT);
    device_view_draw(view, (struct point){middle.x, middle.y});
    box_cut_left(&middle, FRONT_PANEL_WIDTH + MARGIN);
    if (show_side) {
        draw_side(view, box_cut_right(&middle, SIDE_WIDTH));
    }
    draw_toolbar(view, toolbar);
    status_bar_draw(view, rest);
    if (show_board) {
        board_view_draw(view, box_cut_left(&middle, BOARD_WIDTH)); // last: a piece may be dragged
    }
}

void stage_draw(struct view *view, int width, int height, bool tip_is_due)
{
    struct gui *gui = &view->gui;
    struct box window = {0, 0, (float)width, (float)height};
    struct box stage = {0, 0, stage_width(view->desk), STAGE_HEIGHT};
    float zoom = fminf(window.w / stage.w, window.h / stage.h);
    canvas_begin(gui->canvas, width, height, 1);
    canvas_fill(gui->canvas, window, 0, COLOUR_TABLE);
    struct box placed = box_around(box_centre(window), stage.w * zoom, stage.h * zoom);
    canvas_enter(gui->canvas, (struct point){rintf(placed.x), rintf(placed.y)}, zoom);
    // The click that opens a sheet must not also act in it.
    bool has_sheet = view->desk->sheet != SHEET_NONE;
    gui->covered = has_sheet;
    draw_parts(view, stage);
    if (has_sheet) {
        sheets_draw(view, stage);
    } else {
        view->drawn_sheet = SHEET_NONE;
    }
    gui_finish(gui, stage, tip_is_due);
}
