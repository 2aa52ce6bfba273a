#include "views.h"

static void draw_close(struct view *view, struct box box)
{
    const struct game_keeper *keeper = &view->model->keeper;
    widget_note(&view->gui, &box,
                keeper->trouble.text[0] != '\0'
                    ? "The data folder cannot be written, so not all games are kept. Save "
                      "writes those to a folder of your choice."
                    : "A game was saved by hand, and that blocks auto-save. Moves made since "
                      "then are not in the backup file, only under Open, Kept games.");
    struct box row = box_cut_bottom(&box, CONTROL_HEIGHT);
    if (widget_button(&view->gui, box_column(row, 0, 3, GAP),
                      (struct button){.label = "Stay", .primary = true})) {
        view_ask(view, ACTION_CLOSE_SHEET, 0);
    }
    command_button(view, box_column(row, 1, 3, GAP), COMMAND_SAVE,
                   (struct button){.name = "Save first"});
    if (widget_button(&view->gui, box_column(row, 2, 3, GAP),
                      (struct button){.label = "Close anyway"})) {
        view_ask(view, ACTION_CLOSE_WINDOW, 0);
    }
}

void sheets_draw(struct view *view, struct box bounds)
{
    static const struct {
        const char *title;
        float width, height;
        void (*draw)(struct view *view, struct box box);
    } sheets[SHEET_COUNT] = {
        [SHEET_HELP] = {"Keyboard", 1240, 500, help_sheet_draw},
        [SHEET_OPTIONS] = {"Options", 500, 434, options_sheet_draw},
        [SHEET_NEW_GAME] = {"New game", 560, 476, new_game_sheet_draw},
        [SHEET_GAMES] = {"Choose a game", 980, 610, games_sheet_draw},
        [SHEET_OPEN] = {"Open a chess file", 560, 520, folder_sheet_draw},
        [SHEET_SAVE_PGN] = {"Save the game as PGN", 560, 520, folder_sheet_draw},
        [SHEET_SAVE_TEST] = {"Save the recording as a test", 560, 520, folder_sheet_draw},
        [SHEET_FIRMWARE] = {"Choose the firmware", 560, 520, folder_sheet_draw},
        [SHEET_REWIND] = {"Rewind to just before…", 444, 520, rewind_sheet_draw},
        [SHEET_WARNINGS] = {"Rules of the real hardware", 760, 520, warnings_sheet_draw},
        [SHEET_CLOSE] = {"Close without saving?", 444, 156, draw_close},
    };
    enum sheet sheet = view->model->ui.sheet;
    if (sheet != view->drawn_sheet) {
        view->drawn_sheet = sheet;
        view->sheet_offset = 0;
        view->sheet_place = (struct row_list_place){0};
        gui_set_focus(&view->gui, 0);
    }
    if (sheets[sheet].draw == NULL) {
        return;
    }
    struct box size = {0, 0, clamped(sheets[sheet].width, 0, bounds.w - 2 * PADDING),
                       sheets[sheet].height};
    bool closed = false;
    sheets[sheet].draw(view, widget_sheet(&view->gui, bounds, size, sheets[sheet].title, &closed));
    if (closed) {
        view_ask(view, ACTION_CLOSE_SHEET, 0);
    }
}
