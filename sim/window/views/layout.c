// Three columns: the device, the chessboard, and the cards. A large chessboard takes its room from
// the device, and what else would go above and below it then goes under the device.

#include "views.h"

#include "allocation.h"
#include "front_panel.h"
#include "woodwork.h"

#include <math.h>

#define MARGIN 20.0F
#define CHESSBOARD_WIDTH 464.0F
#define SIDE_WIDTH 304.0F
#define TOOLBAR_HEIGHT 48.0F
#define TABS_WIDTH 268.0F
#define NARROW_TABS_WIDTH 240.0F

struct places {
    struct box device, chessboard, side;
    struct box bars[2]; // the far player's, and the near one's
    struct box desk;    // the study view's tools, in place of the bars
};

static bool has_side(const struct ui_state *ui)
{
    return !ui->device_alone || ui->view == VIEW_BENCH;
}

float layout_width(const struct ui_state *ui)
{
    return 2 * MARGIN + FRONT_PANEL_WIDTH + (ui->device_alone ? 0 : MARGIN + CHESSBOARD_WIDTH) +
           (has_side(ui) ? MARGIN + SIDE_WIDTH : 0);
}

static void place_large(struct places *places, struct box room)
{
    places->chessboard = box_cut_right(&room, room.h);
    box_cut_right(&room, MARGIN);
    places->device = box_cut_top(&room, FRONT_PANEL_HEIGHT * room.w / FRONT_PANEL_WIDTH);
    box_cut_top(&room, PADDING);
    places->desk = room;
    places->bars[0] = box_cut_top(&room, (room.h - PADDING) / 2);
    places->bars[1] = box_cut_bottom(&room, places->bars[0].h);
}

static void place_usual(struct places *places, struct box room, enum main_view view)
{
    places->device = box_cut_left(&room, FRONT_PANEL_WIDTH);
    box_cut_left(&room, MARGIN);
    if (view == VIEW_STUDY) {
        places->chessboard = box_cut_top(&room, CHESSBOARD_WIDTH);
        places->desk = box_cut_bottom(&room, room.h - PADDING);
        return;
    }
    float bar_height = (room.h - CHESSBOARD_WIDTH) / 2 - PADDING;
    places->chessboard = box_around(box_centre(room), CHESSBOARD_WIDTH, CHESSBOARD_WIDTH);
    places->bars[0] = box_cut_top(&room, bar_height);
    places->bars[1] = box_cut_bottom(&room, bar_height);
}

static struct places place_parts(const struct ui_state *ui, struct box room)
{
    struct places places = {0};
    if (has_side(ui)) {
        places.side = box_cut_right(&room, SIDE_WIDTH);
        box_cut_right(&room, MARGIN);
    }
    if (ui->large_board && !ui->device_alone) {
        place_large(&places, room);
    } else {
        place_usual(&places, room, ui->view);
    }
    return places;
}

static void draw_tabs(struct view *view, struct box box)
{
    struct command_tip tips[VIEW_COUNT];
    const char *labels[VIEW_COUNT];
    const char *tip_texts[VIEW_COUNT];
    for (int i = 0; i < VIEW_COUNT; i++) {
        tips[i] = command_tip(COMMAND_PLAY + i);
        tip_texts[i] = tips[i].text;
        labels[i] = commands[COMMAND_PLAY + i].label;
    }
    int chosen =
        widget_segments(&view->gui, box, labels, tip_texts, VIEW_COUNT, (int)view->model->ui.view);
    if (chosen >= 0) {
        view_ask(view, ACTION_COMMAND, COMMAND_PLAY + chosen);
    }
}

static void draw_toolbar(struct view *view, struct box bar, const struct places *places)
{
    static const enum command_id buttons[] = {COMMAND_HELP, COMMAND_OPTIONS, COMMAND_SAVE,
                                              COMMAND_OPEN};
    const struct ui_state *ui = &view->model->ui;
    struct box row = box_around(box_centre(bar), bar.w, CONTROL_HEIGHT + 2);
    draw_tabs(view, box_cut_left(&row, has_side(ui) ? TABS_WIDTH : NARROW_TABS_WIDTH));
    if (!ui->device_alone) {
        headline_draw(view, (struct box){places->chessboard.x, row.y, places->chessboard.w, row.h});
    }
    for (size_t i = 0; i < (has_side(ui) ? COUNT_OF(buttons) : 2); i++) {
        struct box box = box_cut_right(&row, SIDE_WIDTH / 4);
        command_button(view, box_inset(box, 1), buttons[i], (struct button){.quiet = true});
    }
}

static void draw_browsing(struct view *view, struct box row)
{
    for (enum command_id id = COMMAND_FLIP; id <= COMMAND_LAST_PLY; id++) {
        struct box box = box_column(row, (int)(id - COMMAND_FLIP), 5, 2);
        command_button(view, box, id, (struct button){.quiet = true});
    }
}

// The cards grow and shrink, so the buttons that are clicked again and again stand below them.
static void draw_game_side(struct view *view, struct box side)
{
    struct box foot = box_cut_bottom(&side, CONTROL_HEIGHT + 2 * GAP);
    float height = analysis_card_height(view);
    draw_browsing(view, box_inset(widget_card(&view->gui, foot), GAP - PADDING));
    box_cut_bottom(&side, GAP + 2);
    next_game_card_draw(view, &side);
    if (height > 0) {
        analysis_card_draw(view, box_cut_bottom(&side, height));
        box_cut_bottom(&side, GAP + 2);
    }
    game_card_draw(view, side);
}

static void draw_beside_chessboard(struct view *view, const struct places *places)
{
    const struct model *model = view->model;
    if (model->setup.is_open) {
        setup_tray_draw(view, places->desk);
    } else if (model->ui.view == VIEW_STUDY) {
        study_desk_draw(view, places->desk);
    } else {
        player_bar_draw(view, places->bars[0], model->ui.flipped ? WHITE : BLACK);
        player_bar_draw(view, places->bars[1], model->ui.flipped ? BLACK : WHITE);
    }
}

static void draw_parts(struct view *view, struct box toolbar, struct box middle)
{
    const struct ui_state *ui = &view->model->ui;
    struct places places = place_parts(ui, middle);
    view->chessboard.box = places.chessboard;
    view->chessboard.flipped = ui->flipped;
    view->chessboard.colours = square_colours_of(ui->board_colours);
    device_view_draw(view, (struct point){places.device.x, places.device.y},
                     places.device.w / FRONT_PANEL_WIDTH);
    if (ui->view == VIEW_BENCH) {
        bench_card_draw(view, places.side);
    } else if (view->model->setup.is_open) {
        setup_card_draw(view, places.side);
    } else if (!ui->device_alone) {
        draw_game_side(view, places.side);
    }
    view->drew_setup = view->model->setup.is_open;
    draw_toolbar(view, toolbar, &places);
    if (!ui->device_alone) {
        draw_beside_chessboard(view, &places);
        chessboard_view_draw(view); // last, since a piece may be dragged over the rest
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
    struct box rest = box_around(box_centre(bounds), bounds.w - 2 * MARGIN, bounds.h);
    struct box toolbar = box_cut_top(&rest, TOOLBAR_HEIGHT);
    draw_parts(view, toolbar, box_cut_top(&rest, FRONT_PANEL_HEIGHT));
    sheets_draw(view, bounds);
    // Over a sheet's veil, since it tells what has gone wrong there too.
    gui->covered = has_sheet;
    gui->has_keyboard = false;
    status_bar_draw(view, rest);
    gui_finish(gui, bounds, tip_is_due);
}
