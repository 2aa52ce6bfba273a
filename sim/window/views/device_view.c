#include "views.h"

#include "front_panel.h"

#include <stdio.h>

static void take_key(struct view *view, enum pad_key key)
{
    static const char *const tips[PAD_KEY_COUNT] = {
        [PAD_MENU] = "Open or leave the menu (M)",
        [PAD_INFO] = "What the computer thinks (I)",
        [PAD_POS] = "Show the position (P)",
        [PAD_GO] = "Let the computer move, or make it move now (Space)",
        [PAD_LEFT] = "Undo, or the previous value (←)",
        [PAD_RIGHT] = "Redo, or the next value (→)",
        [PAD_CL] = "Clear, or no (Backspace)",
        [PAD_EN] = "Enter, or yes (Enter)",
        [PAD_LIGHT] = "Backlight (L)",
    };
    struct gui *gui = &view->gui;
    struct box box = box_inset(front_panel_key(key), -2);
    char name[16];
    snprintf(name, sizeof name, "key %s", pad_key_names[key]);
    bool down = (device_board(view->model->device)->keys >> key & 1) != 0;
    gui_describe(gui, box, name, down ? "on" : "off");
    gui_offer_tip(gui, box, tips[key]);
    if (gui_was_pressed(gui, box)) {
        view_ask(view, ACTION_HOLD_KEY, key);
    } else if (gui_was_let_go(gui, box)) {
        view_ask(view, ACTION_RELEASE_KEY, key);
    }
}

static void take_switch(struct view *view, enum power_source position, bool is_present)
{
    struct box box = front_panel_switch(position);
    char name[24];
    snprintf(name, sizeof name, "switch %s", power_source_names[position]);
    gui_describe(&view->gui, box, name, is_present ? "on" : "off");
    // An input that still waits may be about to move the switch.
    if (gui_was_pressed(&view->gui, box) && (!is_present || view->model->inputs.other_count > 0)) {
        view_apply(view, (struct board_input){.kind = INPUT_POWER, .source = position});
    }
}

void device_view_draw(struct view *view, struct point origin, float zoom)
{
    const struct board *board = device_board(view->model->device);
    struct canvas_view former = canvas_enter(view->gui.canvas, origin, zoom);
    front_panel_draw(view->gui.canvas, board);
    for (enum pad_key key = 0; key < PAD_KEY_COUNT; key++) {
        take_key(view, key);
    }
    for (enum power_source position = 0; position < POWER_SOURCE_COUNT; position++) {
        take_switch(view, position, position == board->supply.source);
    }
    canvas_restore(view->gui.canvas, former);
}
