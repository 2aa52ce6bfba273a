// The sheets for side and level, which put the device's menu into a player's words.

#include "views.h"

#include "allocation.h"
#include "game_jobs.h"
#include "profile.h"

#define STRENGTH_ROW 28.0F
#define MOST_TIMES 12

void side_sheet_draw(struct view *view, struct box box)
{
    static const char *const labels[SIDES_COUNT] = {
        [SIDES_COMPUTER_BLACK] = "White",
        [SIDES_COMPUTER_WHITE] = "Black",
        [SIDES_AT_RANDOM] = "By lot",
        [SIDES_TWO_PLAYERS] = "Both",
    };
    widget_note(&view->gui, &box, "With both, two people play and the CT800 only keeps the rules.");
    int present = situation_choice(&view->desk->situation, PREFERENCE_SIDES);
    int chosen = widget_choice(&view->gui, widget_row(&box), labels, COUNT_OF(labels), present);
    if (chosen >= 0) {
        view->desk->sheet = SHEET_NONE;
        desk_start(view->desk, job_set_sides((enum sides)chosen));
    }
}

static void draw_strengths(struct view *view, struct box *column)
{
    struct gui *gui = &view->gui;
    const struct situation *situation = &view->desk->situation;
    const struct preference_values *strengths = situation_values(situation, PREFERENCE_STRENGTH);
    widget_heading(gui, column, "STRENGTH, FROM THE WEAKEST");
    for (int i = 0; i < strengths->count; i++) {
        struct box row = box_cut_top(column, STRENGTH_ROW);
        struct button button = {.label = strengths->values[i].label,
                                .on = i == situation_choice(situation, PREFERENCE_STRENGTH),
                                .flat = true};
        if (widget_button(gui, row, button)) {
            desk_start(view->desk, job_set_level(PREFERENCE_STRENGTH, i));
        }
        box_cut_left(&row, 120);
        canvas_text(gui->canvas, row, style_small(COLOUR_MUTED, ALIGN_LEFT),
                    strengths->values[i].meaning);
    }
}

static void draw_times(struct view *view, struct box *column)
{
    const struct situation *situation = &view->desk->situation;
    const struct preference_values *times = situation_values(situation, PREFERENCE_MOVE_TIME);
    const char *labels[MOST_TIMES];
    int count = times->count < MOST_TIMES ? times->count : MOST_TIMES;
    for (int i = 0; i < count; i++) {
        labels[i] = times->values[i].label;
    }
    widget_heading(&view->gui, column, "THE CT800'S TIME FOR A MOVE");
    int chosen = widget_choice(&view->gui, widget_row(column), labels, count,
                               situation_choice(situation, PREFERENCE_MOVE_TIME));
    if (chosen >= 0) {
        desk_start(view->desk, job_set_level(PREFERENCE_MOVE_TIME, chosen));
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
                    : view->desk->situation.profile->where_clocks_are);
}
