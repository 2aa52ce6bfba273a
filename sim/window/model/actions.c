#include "actions.h"

#include "allocation.h"

#include <stdlib.h>
#include <string.h>

static void show_ply(struct model *model, size_t ply)
{
    model->mate = (struct found_mate){0};
    game_record_step(&model->game.record, (int)ply - (int)model->game.record.viewed);
}

static void start_game(struct model *model, const struct game_plan *plan)
{
    model->ui.sheet = SHEET_NONE;
    model_show_view(model, model->ui.view == VIEW_BENCH ? VIEW_BENCH : VIEW_PLAY);
    model_start(model, (struct job){.kind = JOB_NEW_GAME, .plan = *plan});
}

static void run_on_window(struct model *model, const struct action *action)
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
    case ACTION_CLOSE_SHEET:
        model->ui.sheet = SHEET_NONE;
        break;
    case ACTION_CLOSE_WINDOW:
        model->closed = true;
        break;
    case ACTION_SET_BOARD_COLOURS:
        model->ui.board_colours = (enum board_colours)action->number;
        break;
    case ACTION_SET_PLAYER:
        memcpy(model->ui.player, action->text, sizeof model->ui.player);
        present_game_rename(&model->game, model->ui.player);
        break;
    default:
        break;
    }
}

static void run_on_device(struct model *model, const struct action *action)
{
    switch (action->kind) {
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
    default:
        break;
    }
}

static void run_on_game(struct model *model, const struct action *action)
{
    switch (action->kind) {
    case ACTION_MOVE:
        model_move(model, action->move);
        break;
    case ACTION_SHOW_PLY:
        show_ply(model, (size_t)action->number);
        break;
    case ACTION_STEP:
        model_step(model, action->number);
        break;
    case ACTION_SET_PLAN:
        model->plan = action->plan;
        break;
    case ACTION_START_GAME:
        start_game(model, &action->plan);
        break;
    case ACTION_KEEP_TRIES:
        advice_keep_tries(&model->advice, (size_t)action->number);
        break;
    case ACTION_TOGGLE_ALTERNATIVE:
        model->advice.next_is_alternative = !model->advice.next_is_alternative;
        break;
    case ACTION_TOGGLE_ANSWERS:
        model->ui.hides_answers = !model->ui.hides_answers;
        break;
    case ACTION_SHOW_ANSWER:
        model_show_answer(model);
        break;
    case ACTION_EDIT_SETUP:
        position_setup_edit(&model->setup, action->edit);
        break;
    case ACTION_FINISH_SETUP:
        model_finish_setup(model);
        break;
    default:
        break;
    }
}

static void run_on_files(struct model *model, const struct action *action)
{
    switch (action->kind) {
    case ACTION_GO_TO_PLACE:
        file_chooser_go_to(model, (enum place)action->number);
        break;
    case ACTION_CHOOSE_ENTRY:
        file_chooser_choose(model, &model->chooser.folder.entries[action->number]);
        break;
    case ACTION_SET_FILE_NAME:
        file_chooser_set_name(model, action->text);
        break;
    case ACTION_ACCEPT_FILE_NAME:
        file_chooser_accept(model);
        break;
    case ACTION_TOGGLE_SAVING_REVIEW:
        model->chooser.leaves_out_review = !model->chooser.leaves_out_review;
        break;
    case ACTION_SET_SAVING_FLOW:
        model->chooser.saves_flow = action->number != 0;
        break;
    case ACTION_OFFER_TO_CLEAR_RECORDINGS:
        model_offer_to_clear_recordings(model);
        break;
    case ACTION_SEARCH_GAMES:
        game_browser_search(&model->file.browser, action->text);
        break;
    case ACTION_OPEN_LISTED:
        model_open_listed(model, (size_t)action->number);
        break;
    case ACTION_USE_BUILT_IN_FIRMWARE:
        model_change_firmware(model, NULL);
        break;
    default:
        break;
    }
}

// By the groups of enum action_kind.
static void run(struct model *model, const struct action *action)
{
    if (action->kind < ACTION_TAP_KEY) {
        run_on_window(model, action);
    } else if (action->kind < ACTION_MOVE) {
        run_on_device(model, action);
    } else if (action->kind < ACTION_GO_TO_PLACE) {
        run_on_game(model, action);
    } else {
        run_on_files(model, action);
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
