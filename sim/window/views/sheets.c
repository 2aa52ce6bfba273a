#include "views.h"

#include "allocation.h"
#include "file_jobs.h"
#include "game_jobs.h"

#include <string.h>

static void draw_note(struct view *view, struct box *box, const char *text)
{
    widget_paragraph(&view->gui, box, style_small(COLOUR_MUTED, ALIGN_LEFT), "note", text);
    box_cut_top(box, PADDING);
}

// One of the device's options, with the menu's words for its values.
struct option_row {
    const char *name;
    const char *const *values;
    const char *const *labels;
    int count;
};

// Returns the value that was clicked, or NULL.
static const char *draw_option(struct view *view, struct box *box, struct option_row option)
{
    const char *value = announced_setting(&view->desk->announced, option.name);
    int present = option.count - 1;
    while (present >= 0 && strcmp(option.values[present], value) != 0) {
        present--;
    }
    int chosen = widget_choice(&view->gui, widget_row(box), option.labels, option.count, present);
    return chosen >= 0 ? option.values[chosen] : NULL;
}

static void draw_side(struct view *view, struct box box)
{
    static const char *const labels[] = {"White", "Black", "By lot", "Both"};
    static const char *const computer[] = {"black", "white", "random", "none"};
    draw_note(view, &box, "With both, two people play and the CT800 only keeps the rules.");
    const char *value =
        draw_option(view, &box, (struct option_row){"colour", computer, labels, COUNT_OF(labels)});
    if (value != NULL) {
        view->desk->sheet = SHEET_NONE;
        desk_start(view->desk, job_set_computer_colour(value));
    }
}

static void draw_level(struct view *view, struct box box)
{
    static const char *const blurs[] = {"1K", "casual", "club", "strong", "medium", "light", "off"};
    static const char *const strengths[] = {"1K",          "casual",     "club", "strong blur",
                                            "medium blur", "light blur", "full"};
    static const char *const times[] = {"1s", "5s", "10s", "20s", "30s", "60s", "120s", "180s"};
    static const struct option_row rows[] = {
        {"blur", blurs, strengths, 3},
        {"blur", blurs + 3, strengths + 3, 4},
        {"time per move", times, times, COUNT_OF(times)},
    };
    static const char *const headings[] = {"STRENGTH, FROM THE WEAKEST", NULL,
                                           "THE CT800'S TIME FOR A MOVE"};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (headings[i] != NULL) {
            box_cut_top(&box, GAP);
            widget_heading(&view->gui, &box, headings[i]);
        }
        const char *value = draw_option(view, &box, rows[i]);
        if (value != NULL) {
            desk_start(view->desk, job_set_level(rows[i].name, value));
        }
    }
    box_cut_top(&box, GAP);
    draw_note(view, &box, "Games on the clock are in the device's time menu: MENU, D4.");
}

static void draw_close(struct view *view, struct box box)
{
    struct desk *desk = view->desk;
    draw_note(view, &box,
              "A game was saved by hand, and that blocks auto-save. Moves made since "
              "then are not in the backup file.");
    struct box row = box_cut_bottom(&box, CONTROL_HEIGHT);
    if (widget_button(&view->gui, box_column(row, 0, 3, GAP),
                      (struct button){.label = "Stay", .primary = true})) {
        desk->sheet = SHEET_NONE;
    }
    command_button(view, box_column(row, 1, 3, GAP), COMMAND_SAVE_PGN,
                   (struct button){.name = "Save PGN first"});
    if (widget_button(&view->gui, box_column(row, 2, 3, GAP),
                      (struct button){.label = "Close anyway"})) {
        desk->closed = true;
    }
}

void sheets_draw(struct view *view, struct box stage)
{
    static const struct {
        const char *title;
        float width, height;
        void (*draw)(struct view *view, struct box box);
    } sheets[SHEET_COUNT] = {
        [SHEET_HELP] = {"Keyboard", 1000, 470, help_sheet_draw},
        [SHEET_SIDE] = {"Which side do you play?", 444, 132, draw_side},
        [SHEET_LEVEL] = {"Level", 444, 260, draw_level},
        [SHEET_OPEN] = {"Open a chess file", 560, 520, folder_sheet_draw},
        [SHEET_SAVE_PGN] = {"Save the game as PGN", 560, 520, folder_sheet_draw},
        [SHEET_SAVE_TEST] = {"Save the recording as a test", 560, 520, folder_sheet_draw},
        [SHEET_REWIND] = {"Rewind to just before…", 444, 520, rewind_sheet_draw},
        [SHEET_CLOSE] = {"Close without saving?", 444, 156, draw_close},
    };
    enum desk_sheet sheet = view->desk->sheet;
    if (sheets[sheet].draw == NULL) {
        return;
    }
    if (sheet != view->drawn_sheet) {
        view->drawn_sheet = sheet;
        view->sheet_offset = 0;
    }
    struct box size = {0, 0, clamped(sheets[sheet].width, 0, stage.w - 2 * PADDING),
                       sheets[sheet].height};
    bool closed = false;
    sheets[sheet].draw(view, widget_sheet(&view->gui, stage, size, sheets[sheet].title, &closed));
    if (closed) {
        view->desk->sheet = SHEET_NONE;
    }
}
