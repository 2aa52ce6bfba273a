// The sheets for side and level, which put the device's menu into a player's words.

#include "views.h"

#include "allocation.h"
#include "game_jobs.h"

#include <string.h>

#define STRENGTH_ROW 28.0F

static const struct {
    const char *blur; // the menu's word
    const char *name;
    const char *meaning;
} strengths[] = {
    {"1K", "1K", "for a first game: it does not look ahead"},
    {"casual", "casual", "looks only a little ahead"},
    {"club", "club", "overlooks deeper tactics"},
    {"strong", "strong blur", "misjudges by up to half a pawn"},
    {"medium", "medium blur", "misjudges by up to 0.3 pawns"},
    {"light", "light blur", "misjudges by up to 0.1 pawns"},
    {"off", "full", "plays as well as it can"},
};

const char *level_strength_name(const struct announced *announced)
{
    const char *blur = announced_setting(announced, "blur");
    for (size_t i = 0; i < COUNT_OF(strengths); i++) {
        if (strcmp(strengths[i].blur, blur) == 0) {
            return strengths[i].name;
        }
    }
    return blur;
}

// -1 if the setting has none of the values.
static int find_setting(const struct desk *desk, const char *name, const char *const *values,
                        int count)
{
    const char *value = announced_setting(&desk->announced, name);
    int index = count - 1;
    while (index >= 0 && strcmp(values[index], value) != 0) {
        index--;
    }
    return index;
}

void side_sheet_draw(struct view *view, struct box box)
{
    static const char *const labels[] = {"White", "Black", "By lot", "Both"};
    static const char *const computer[] = {"black", "white", "random", "none"};
    widget_note(&view->gui, &box, "With both, two people play and the CT800 only keeps the rules.");
    int present = find_setting(view->desk, "colour", computer, COUNT_OF(computer));
    int chosen = widget_choice(&view->gui, widget_row(&box), labels, COUNT_OF(labels), present);
    if (chosen >= 0) {
        view->desk->sheet = SHEET_NONE;
        desk_start(view->desk, job_set_computer_colour(computer[chosen]));
    }
}

static void draw_strengths(struct view *view, struct box *column)
{
    struct gui *gui = &view->gui;
    const char *present = announced_setting(&view->desk->announced, "blur");
    widget_heading(gui, column, "STRENGTH, FROM THE WEAKEST");
    for (size_t i = 0; i < COUNT_OF(strengths); i++) {
        struct box row = box_cut_top(column, STRENGTH_ROW);
        struct button button = {.label = strengths[i].name,
                                .on = strcmp(strengths[i].blur, present) == 0,
                                .flat = true};
        if (widget_button(gui, row, button)) {
            desk_start(view->desk, job_set_level("blur", strengths[i].blur));
        }
        box_cut_left(&row, 120);
        canvas_text(gui->canvas, row, style_small(COLOUR_MUTED, ALIGN_LEFT), strengths[i].meaning);
    }
}

static void draw_times(struct view *view, struct box *column)
{
    static const char *const times[] = {"1s", "5s", "10s", "20s", "30s", "60s", "120s", "180s"};
    static const char *const name = "time per move";
    bool is_in_use = strcmp(announced_setting(&view->desk->announced, "mode"), name) == 0;
    int present = is_in_use ? find_setting(view->desk, name, times, COUNT_OF(times)) : -1;
    widget_heading(&view->gui, column, "THE CT800'S TIME FOR A MOVE");
    int chosen = widget_choice(&view->gui, widget_row(column), times, COUNT_OF(times), present);
    if (chosen >= 0) {
        desk_start(view->desk, job_set_level(name, times[chosen]));
    }
}

void level_sheet_draw(struct view *view, struct box box)
{
    draw_strengths(view, &box);
    box_cut_top(&box, PADDING);
    draw_times(view, &box);
    box_cut_top(&box, GAP);
    widget_note(&view->gui, &box,
                desk_game_is_over(view->desk)
                    ? "This game is over, so a choice here starts the next one."
                    : "Games on the clock are in the device's time menu: MENU, D4.");
}
