#include "views.h"

#include "chess_words.h"
#include "player_tags.h"

#include <stdio.h>
#include <string.h>

void view_ask(struct view *view, enum action_kind kind, int number)
{
    actions_add(&view->actions, (struct action){kind, .number = number});
}

void view_apply(struct view *view, struct board_input input)
{
    actions_add(&view->actions, (struct action){ACTION_APPLY, .input = input});
}

void view_start(struct view *view, struct job job)
{
    actions_add(&view->actions, (struct action){ACTION_START_JOB, .job = job});
}

void view_tell_why(struct view *view, const struct problem *reason)
{
    actions_add(&view->actions, (struct action){ACTION_TELL_WHY, .words = *reason});
}

bool view_text_field(struct view *view, struct box box, struct text_field *field,
                     enum action_kind kind)
{
    struct action action = {.kind = kind};
    _Static_assert(sizeof action.text == sizeof field->edited, "an action holds a field's text");
    bool changed = text_field_draw(&view->gui, box, field);
    if (changed) {
        memcpy(action.text, field->edited, sizeof action.text);
        actions_add(&view->actions, action);
    }
    return changed;
}

struct command_tip command_tip(enum command_id id)
{
    struct command_tip tip;
    snprintf(tip.text, sizeof tip.text, "%s (%s)", commands[id].tip,
             command_shortcut_name(id).text);
    return tip;
}

void command_button(struct view *view, struct box box, enum command_id id, struct button look)
{
    struct command_tip tip = command_tip(id);
    look.label = look.label != NULL ? look.label : commands[id].label;
    look.tip = tip.text;
    look.on = command_is_on(view->model, id);
    if (widget_button(&view->gui, box, look)) {
        view_ask(view, ACTION_COMMAND, id);
    }
}

void command_row(struct view *view, struct box row, enum command_id first, enum command_id last)
{
    for (enum command_id id = first; id <= last; id++) {
        struct box box = box_column(row, (int)(id - first), (int)(last - first + 1), GAP);
        command_button(view, box, id, (struct button){0});
    }
}

const char *player_name(const struct model *model, enum colour side)
{
    const struct chess_game *game = game_record_game(&model->game.record);
    const char *name = game != NULL ? chess_game_tag(game, words_side(side)) : NULL;
    const bool *computer_plays = model->game.situation.computer_plays;
    if (name != NULL && strcmp(name, PLAYER_NAME) == 0) {
        return computer_plays[colour_other(side)] ? "You" : words_side(side);
    }
    return name != NULL && name[0] != '\0' && strcmp(name, "?") != 0 ? name : words_side(side);
}

struct square_colours square_colours_of(enum board_colours choice)
{
    static const struct square_colours colours[BOARD_COLOURS_COUNT] = {
        [BOARD_WALNUT] = {0xEBDBB9FF, 0xAF835AFF},
        [BOARD_GREEN] = {0xECEBD0FF, 0x769458FF},
        [BOARD_BLUE] = {0xDEE4E8FF, 0x7C9BB4FF},
        [BOARD_SLATE] = {0xD6D4CEFF, 0x8B8D8FFF},
    };
    return colours[choice];
}

uint32_t quality_colour(enum move_quality quality)
{
    static const uint32_t colours[] = {
        [QUALITY_BEST] = COLOUR_GOOD,        [QUALITY_GOOD] = COLOUR_GOOD,
        [QUALITY_INACCURATE] = COLOUR_DOUBT, [QUALITY_MISTAKE] = COLOUR_ACCENT,
        [QUALITY_BLUNDER] = COLOUR_BAD,
    };
    return colours[quality];
}

struct time_text time_as_text(int64_t time)
{
    struct time_text text;
    snprintf(text.text, sizeof text.text, "%d:%02d:%02d.%d", (int)(time / HOUR),
             (int)(time / MINUTE % 60), (int)(time / SECOND % 60),
             (int)(time / (100 * MILLISECOND) % 10));
    return text;
}
