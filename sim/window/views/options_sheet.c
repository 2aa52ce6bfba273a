#include "views.h"

#define SAMPLE 30.0F // a square of the sample boards

static void draw_sample(struct gui *gui, struct box box, enum board_colours choice)
{
    struct square_colours colours = square_colours_of(choice);
    for (int column = 0; column < 3; column++) {
        struct box square =
            box_moved(box_around(box_centre(box), SAMPLE, SAMPLE), SAMPLE * (float)(column - 1), 0);
        canvas_fill(gui->canvas, square, 0, column == 1 ? colours.light : colours.dark);
        if (column != 1) {
            chessboard_draw_piece(gui->canvas, square,
                                  piece_make(column == 0 ? WHITE : BLACK, KNIGHT));
        }
    }
}

static void draw_colours(struct view *view, struct box *column)
{
    static const char *const labels[BOARD_COLOURS_COUNT] = {"Walnut", "Green", "Blue", "Slate"};
    struct gui *gui = &view->gui;
    widget_heading(gui, column, "BOARD COLOURS");
    struct box samples = box_cut_top(column, SAMPLE + 2 * GAP);
    int chosen = widget_segments(gui, widget_row(column), labels, NULL, BOARD_COLOURS_COUNT,
                                 (int)view->model->ui.board_colours);
    for (int i = 0; i < BOARD_COLOURS_COUNT; i++) {
        struct box sample = box_column(samples, i, BOARD_COLOURS_COUNT, 0);
        draw_sample(gui, box_moved(sample, 0, -2), (enum board_colours)i);
        chosen = gui_was_clicked(gui, sample) ? i : chosen;
    }
    if (chosen >= 0) {
        view_ask(view, ACTION_SET_BOARD_COLOURS, chosen);
    }
}

static void draw_firmware(struct view *view, struct box *column)
{
    struct gui *gui = &view->gui;
    const char *name = firmware_choice_name(&view->model->firmware);
    widget_heading(gui, column, "FIRMWARE");
    struct box row = widget_row(column);
    command_button(view, box_cut_right(&row, 100), COMMAND_FIRMWARE,
                   (struct button){.label = "Change", .name = "Firmware"});
    widget_label(gui, row, style_plain(COLOUR_TEXT, ALIGN_LEFT), "The CT800 runs %s.", name);
    gui_describe(gui, row, "firmware", name);
}

static void draw_recordings(struct view *view, struct box *column)
{
    struct gui *gui = &view->gui;
    struct old_recordings old = view->model->old_recordings;
    struct problem words = old_recordings_describe(old);
    widget_heading(gui, column, "RECORDINGS");
    struct box row = widget_row(column);
    if (old.count > 0 &&
        widget_button(gui, box_cut_right(&row, 100), (struct button){.label = "Clear"})) {
        view_ask(view, ACTION_OFFER_TO_CLEAR_RECORDINGS, 0);
    }
    widget_label(gui, row, style_plain(COLOUR_TEXT, ALIGN_LEFT), "%s", words.text);
    gui_describe(gui, row, "recordings", words.text);
}

void options_sheet_draw(struct view *view, struct box box)
{
    struct gui *gui = &view->gui;
    struct text_field player = {"player", view->model->ui.player,
                                .hint = "For your clock and your saved games"};
    widget_heading(gui, &box, "YOUR NAME");
    view_text_field(view, widget_row(&box), &player, ACTION_SET_PLAYER);
    box_cut_top(&box, GAP);
    draw_colours(view, &box);
    box_cut_top(&box, GAP);
    widget_heading(gui, &box, "WINDOW");
    command_row(view, widget_row(&box), COMMAND_LARGE_BOARD, COMMAND_SOUND);
    box_cut_top(&box, GAP);
    draw_recordings(view, &box);
    box_cut_top(&box, GAP);
    if (view->model->firmware.is_offered) {
        draw_firmware(view, &box);
    }
    if (gui_take_key(gui, GUI_ENTER)) {
        view_ask(view, ACTION_CLOSE_SHEET, 0);
    }
}
