// The sheets for side and level, which put the device's menu into a player's words.

#include "views.h"

#include "allocation.h"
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
    int present = situation_choice(&view->model->game.situation, PREFERENCE_SIDES);
    int chosen = widget_choice(&view->gui, widget_row(&box), labels, COUNT_OF(labels), present);
    if (chosen >= 0) {
        view_ask(view, ACTION_CLOSE_SHEET, 0);
        view_start(view, (struct job){.kind = JOB_SET_SIDES, .number = (size_t)chosen});
    }
}

static void set_level(struct view *view, enum preference preference, int index)
{
    view_start(view,
               (struct job){JOB_SET_LEVEL, .number = (size_t)index, .preference = preference});
}

static void draw_strengths(struct view *view, struct box *column)
{
    struct gui *gui = &view->gui;
    const struct situation *situation = &view->model->game.situation;
    const struct preference_values *strengths = situation_values(situation, PREFERENCE_STRENGTH);
    widget_heading(gui, column, "STRENGTH, FROM THE WEAKEST");
    for (int i = 0; i < strengths->count; i++) {
        struct box row = box_cut_top(column, STRENGTH_ROW);
        struct button button = {.label = strengths->values[i].label,
                                .on = i == situation_choice(situation, PREFERENCE_STRENGTH),
                                .flat = true};
        if (widget_button(gui, row, button)) {
            set_level(view, PREFERENCE_STRENGTH, i);
        }
        box_cut_left(&row, 120);
        canvas_text(gui->canvas, row, style_small(COLOUR_MUTED, ALIGN_LEFT),
                    strengths->values[i].meaning);
    }
}

static void draw_times(struct view *view, struct box *column)
{
    const struct situation *situation = &view->model->game.situation;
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
        set_level(view, PREFERENCE_MOVE_TIME, chosen);
    }
}

void level_sheet_draw(struct view *view, struct box box)
{
    draw_strengths(view, &box);
    box_cut_top(&box, PADDING);
    draw_times(view, &box);
    box_cut_top(&box, GAP);
    widget_note(&view->gui, &box,
                present_game_is_over(&view->model->game)
                    ? "This game is over, so a choice here starts the next one."
                    : "Games on the clock are in the device's time menu.");
}
