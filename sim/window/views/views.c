#include "views.h"

#include <stdio.h>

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

void command_button(struct view *view, struct box box, enum command_id id, struct button look)
{
    char tip[128];
    snprintf(tip, sizeof tip, "%s (%s)", commands[id].tip, command_shortcut_name(id).text);
    look.label = commands[id].label;
    look.tip = tip;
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

struct time_text time_as_text(int64_t time)
{
    struct time_text text;
    snprintf(text.text, sizeof text.text, "%d:%02d:%02d.%d", (int)(time / HOUR),
             (int)(time / MINUTE % 60), (int)(time / SECOND % 60),
             (int)(time / (100 * MILLISECOND) % 10));
    return text;
}
