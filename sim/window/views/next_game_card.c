#include "views.h"

#include <stdio.h>

#define CARD_HEIGHT 122.0F

static void say_suggestion(const struct situation *situation, int next, struct text_buffer *text)
{
    const struct preference_values *ratings = situation_values(situation, PREFERENCE_RATING);
    int present = situation_choice(situation, PREFERENCE_RATING);
    if (next > present) {
        text_append_format(text, "You beat the CT800 at %s. Try it a step stronger.",
                           ratings->values[present].label);
    } else if (next == present) {
        text_append(text, "Try another game at the same strength.");
    } else if (situation_rating(situation) == 0) {
        text_append(text, "That was its full strength. It can also play at a club player's.");
    } else {
        text_append_format(text, "The CT800 won at %s. A step lower may suit you better.",
                           ratings->values[present].label);
    }
}

void next_game_card_draw(struct view *view, struct box *side)
{
    struct gui *gui = &view->gui;
    const struct situation *situation = &view->model->game.situation;
    int next = game_plan_next_rating(situation);
    if (next < 0 || view->model->ui.view != VIEW_PLAY) {
        return;
    }
    struct box card = widget_card(gui, box_cut_bottom(side, CARD_HEIGHT));
    box_cut_bottom(side, GAP + 2);
    const struct preference_values *ratings = situation_values(situation, PREFERENCE_RATING);
    char label[32];
    snprintf(label, sizeof label, "Play at %s%s", ratings->values[next].label,
             next == ratings->count - 1 ? " strength" : "");
    if (widget_button(gui, box_cut_bottom(&card, CONTROL_HEIGHT),
                      (struct button){.label = label})) {
        actions_add(&view->actions,
                    (struct action){ACTION_START_GAME, .plan = model_next_plan(view->model)});
    }
    struct text_buffer text = {0};
    say_suggestion(situation, next, &text);
    widget_heading(gui, &card, "NEXT GAME");
    widget_paragraph(gui, &card, style_plain(COLOUR_TEXT, ALIGN_LEFT), "suggestion",
                     text_string(&text));
    text_free(&text);
}
