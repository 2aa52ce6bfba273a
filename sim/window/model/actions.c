#include "actions.h"

#include "allocation.h"
#include "file_chooser.h"

#include <stdlib.h>

static void make_move(struct model *model, chess_move move)
{
    if (advice_takes_moves(&model->advice)) {
        if (!advice_try_move(&model->advice, move)) {
            notice_tell(&model->notice, "What if holds %d moves. Undo or clear some.",
                        ANALYSIS_TRY_LIMIT);
        }
        return;
    }
    if (game_record_is_browsing(&model->game.record)) {
        command_run(model, COMMAND_PLAY_ON);
    }
    model_start(model, (struct job){.kind = JOB_MOVE, .move = move});
}

static void run(struct model *model, const struct action *action)
{
    switch (action->kind) {
    case ACTION_COMMAND:
        command_run(model, (enum command_id)action->number);
        break;
    case ACTION_TELL:
        notice_tell(&model->notice, "%s", action->words.text);
        break;
    case ACTION_TELL_WHY:
        notice_tell_why(&model->notice, &action->words);
        break;
    case ACTION_DISMISS:
        notice_dismiss(&model->notice);
        break;
    case ACTION_TAKE_OFFER:
        model_take_offer(model);
        break;
    case ACTION_CLOSE_SHEET:
        model->ui.sheet = SHEET_NONE;
        break;
    case ACTION_CLOSE_WINDOW:
        model->closed = true;
        break;
    case ACTION_TAP_KEY:
    case ACTION_HOLD_KEY:
        model_press(model, (enum pad_key)action->number, action->kind == ACTION_HOLD_KEY);
        break;
    case ACTION_RELEASE_KEY:
        input_queue_release(&model->inputs, (enum pad_key)action->number);
        break;
    case ACTION_APPLY:
        model_apply(model, action->input);
        break;
    case ACTION_START_JOB:
        model_start(model, action->job);
        break;
    case ACTION_CANCEL_JOB:
        model->jobs.cancelled = true;
        break;
    case ACTION_SET_TIME_SCALE:
        model->pacer.time_scale = (uint32_t)action->number;
        break;
    case ACTION_MOVE:
        make_move(model, action->move);
        break;
    case ACTION_STEP:
        game_record_step(&model->game.record, action->number);
        break;
    case ACTION_TURN_GAME:
        model_open_neighbour(model, action->number > 0);
        break;
    case ACTION_KEEP_TRIES:
        advice_keep_tries(&model->advice, (size_t)action->number);
        break;
    case ACTION_TOGGLE_ALTERNATIVE:
        model->advice.next_is_alternative = !model->advice.next_is_alternative;
        break;
    case ACTION_GO_TO_PLACE:
        file_chooser_go_to(model, (enum place)action->number);
        break;
    case ACTION_CHOOSE_ENTRY:
        file_chooser_choose(model, &model->folder.entries[action->number]);
        break;
    case ACTION_SAVE_HERE:
        file_chooser_save(model);
        break;
    case ACTION_USE_BUILT_IN_FIRMWARE:
        model_change_firmware(model, NULL);
        break;
    }
}

void actions_add(struct action_queue *queue, struct action action)
{
    queue->actions =
        allocate_room(queue->actions, &queue->capacity, queue->count + 1, sizeof action);
    queue->actions[queue->count++] = action;
}

bool actions_run(struct action_queue *queue, struct model *model)
{
    bool any = queue->count > 0;
    for (size_t i = 0; i < queue->count; i++) {
        run(model, &queue->actions[i]);
    }
    free(queue->actions);
    *queue = (struct action_queue){0};
    return any;
}
