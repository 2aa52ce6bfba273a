// Side, opponent and time in a player's words. The values are those of the firmware's own menu.

#include "views.h"

#include <stdio.h>
#include <stdlib.h>

#define MOST_VALUES 12
#define LABEL_WIDTH 132.0F
#define REAL_DEVICE_RATING 2100

static const struct preference_values *offer_of(const struct view *view, enum preference preference)
{
    return situation_values(&view->model->game.situation, preference);
}

static void choose(struct view *view, enum preference preference, int index)
{
    struct action action = {ACTION_SET_PLAN, .plan = view->model->plan};
    action.plan.choices[preference] = index;
    if (index >= 0) {
        actions_add(&view->actions, action);
    }
}

static void draw_sides(struct view *view, struct box *column)
{
    static const char *const labels[SIDES_COUNT] = {
        [SIDES_COMPUTER_BLACK] = "White",
        [SIDES_COMPUTER_WHITE] = "Black",
        [SIDES_AT_RANDOM] = "Random",
        [SIDES_TWO_PLAYERS] = "Two players",
    };
    widget_heading(&view->gui, column, "YOU PLAY");
    choose(view, PREFERENCE_SIDES,
           widget_segments(&view->gui, widget_row(column), labels, NULL, SIDES_COUNT,
                           view->model->plan.choices[PREFERENCE_SIDES]));
}

// --- The opponent

static bool is_real_device(const struct preference_value *value)
{
    return strtol(value->word, NULL, 10) == REAL_DEVICE_RATING;
}

// A rating with no words of its own has those of the next lower one.
static const char *meaning_of(const struct preference_values *offer, int index)
{
    for (int i = index; i >= 0; i--) {
        if (offer->values[i].meaning != NULL &&
            (i == index || !is_real_device(&offer->values[i]))) {
            return offer->values[i].meaning;
        }
    }
    return "";
}

static void draw_scale_labels(struct gui *gui, struct box row,
                              const struct preference_values *offer)
{
    canvas_text(gui->canvas, row, style_small(COLOUR_MUTED, ALIGN_LEFT), offer->values[0].label);
    canvas_text(gui->canvas, row, style_small(COLOUR_MUTED, ALIGN_RIGHT),
                offer->values[offer->count - 1].label);
    for (int i = 0; i < offer->count; i++) {
        struct point tip = {widget_scale_x(row, offer->count, i), row.y - 6};
        if (is_real_device(&offer->values[i])) {
            struct box label = {tip.x - 60, row.y + 2, 120, row.h - 2};
            canvas_triangle(gui->canvas, tip, (struct point){tip.x + 5, tip.y + 7},
                            (struct point){tip.x - 5, tip.y + 7}, COLOUR_IDEA);
            canvas_text(gui->canvas, label, style_small(COLOUR_IDEA, ALIGN_CENTRE),
                        "the real CT800");
            gui_describe(gui, label, "real CT800", offer->values[i].label);
        } else {
            canvas_fill(gui->canvas, (struct box){tip.x, tip.y, 1, 3}, 0, COLOUR_CONTROL);
        }
    }
}

static void draw_opponent(struct view *view, struct box room)
{
    struct gui *gui = &view->gui;
    enum preference preference = game_plan_opponent(&view->model->game.situation);
    const struct preference_values *offer = offer_of(view, preference);
    int present = view->model->plan.choices[preference];
    widget_heading(gui, &room,
                   preference == PREFERENCE_RATING ? "THE CT800'S RATING" : "THE CT800'S STRENGTH");
    if (view->model->plan.choices[PREFERENCE_SIDES] == SIDES_TWO_PLAYERS) {
        widget_note(gui, &room, "It does not play. It keeps the rules and the clocks.");
        return;
    }
    struct text_style large = {24, COLOUR_TEXT, ALIGN_LEFT, CUT_BOLD, 0};
    const char *label =
        present == offer->count - 1 ? "Full strength" : offer->values[present].label;
    struct box line = box_cut_top(&room, 34);
    gui_describe(gui, line, "rating", offer->values[present].label);
    canvas_text(gui->canvas, box_cut_left(&line, canvas_text_width(gui->canvas, large, label) + 14),
                large, label);
    canvas_text(gui->canvas, box_moved(line, 0, 4), style_plain(COLOUR_MUTED, ALIGN_LEFT),
                meaning_of(offer, present));
    choose(view, preference, widget_scale(gui, box_cut_top(&room, 32), offer->count, present));
    draw_scale_labels(gui, box_cut_top(&room, 20), offer);
}

// --- Time

// With a `none`, the values are seconds that are added.
static void draw_times(struct view *view, struct box row, enum preference preference,
                       const char *none)
{
    const struct preference_values *offer = offer_of(view, preference);
    char texts[MOST_VALUES][SITUATION_TEXT_SIZE];
    const char *labels[MOST_VALUES];
    int count = offer->count < MOST_VALUES ? offer->count : MOST_VALUES;
    for (int i = 0; i < count; i++) {
        bool is_none = none != NULL && clocks_seconds(offer->values[i].word) == 0;
        snprintf(texts[i], sizeof texts[i], "%s%s", none != NULL ? "+" : "",
                 offer->values[i].label);
        labels[i] = is_none ? none : texts[i];
    }
    choose(view, preference,
           widget_segments(&view->gui, row, labels, NULL, count,
                           view->model->plan.choices[preference]));
}

static void draw_addition(struct view *view, struct box *column, enum preference preference,
                          const char *name, const char *none)
{
    if (offer_of(view, preference)->count > 0) {
        struct box row = widget_row(column);
        canvas_text(view->gui.canvas, box_cut_left(&row, LABEL_WIDTH),
                    style_plain(COLOUR_MUTED, ALIGN_LEFT), name);
        draw_times(view, row, preference, none);
    }
}

static void draw_time(struct view *view, struct box *column)
{
    static const char *const modes[] = {"Time per move", "Clocks"};
    struct gui *gui = &view->gui;
    struct action action = {ACTION_SET_PLAN, .plan = view->model->plan};
    bool on_clocks = action.plan.on_clocks;
    widget_heading(gui, column, "TIME");
    int mode = offer_of(view, PREFERENCE_GAME_TIME)->count == 0
                   ? -1
                   : widget_segments(gui, widget_row(column), modes, NULL, 2, on_clocks);
    if (mode >= 0) {
        action.plan.on_clocks = mode == 1;
        actions_add(&view->actions, action);
    }
    draw_times(view, widget_row(column), on_clocks ? PREFERENCE_GAME_TIME : PREFERENCE_MOVE_TIME,
               NULL);
    if (on_clocks) {
        draw_addition(view, column, PREFERENCE_INCREMENT, "Added each move", "nothing");
        draw_addition(view, column, PREFERENCE_BONUS, "And for you only", "no bonus");
    } else {
        widget_note(gui, column, "This limits only the CT800. You may think as long as you like.");
    }
}

void new_game_sheet_draw(struct view *view, struct box box)
{
    struct gui *gui = &view->gui;
    const struct present_game *game = &view->model->game;
    struct box foot = box_cut_bottom(&box, CONTROL_HEIGHT + 4);
    draw_sides(view, &box);
    box_cut_top(&box, GAP);
    draw_opponent(view, box_cut_top(&box, 120));
    draw_time(view, &box);
    if (widget_button(gui, box_cut_right(&foot, 140),
                      (struct button){.label = "Start", .primary = true}) ||
        gui_take_key(gui, GUI_ENTER)) {
        actions_add(&view->actions, (struct action){ACTION_START_GAME, .plan = view->model->plan});
    }
    if (!present_game_is_fresh(game) && !present_game_is_over(game) && !game->record.follows_file) {
        widget_label(gui, foot, style_small(COLOUR_MUTED, ALIGN_LEFT),
                     "The present game stays under Open, Kept games.");
    }
}
