#include "model.h"

#include "allocation.h"

#include <stdlib.h>
#include <string.h>

void model_free(struct model *model)
{
    input_queue_free(&model->inputs);
    game_record_free(&model->game.record);
    game_keeper_free(&model->keeper);
    open_file_free(&model->file);
    advice_free(&model->advice);
    folder_list_free(&model->folder);
    firmware_choice_free(&model->firmware);
    ui_file_free(&model->ui_file);
    free(model->ui.firmware);
}

// Hints for the computer's own turn would only be gone again before they are read.
static void update_advice(struct model *model)
{
    const struct game_record *record = &model->game.record;
    const struct chess_game *game = model->ui.show_chessboard ? game_record_game(record) : NULL;
    struct game_state game_state;
    struct problem problem;
    bool wants_hints = false;
    if (game != NULL) {
        game_state_from_game(&game_state, game, record->viewed);
        wants_hints = game_record_is_browsing(record) ||
                      !model->game.situation.computer_plays[game_state.position.side];
    }
    if (!advice_update(&model->advice, game != NULL ? &game_state : NULL, wants_hints, &problem)) {
        notice_complain(&model->notice, &problem);
    }
}

bool model_refresh(struct model *model)
{
    const struct situation *situation = situation_of(model->device);
    bool sides_changed = memcmp(model->game.situation.computer_plays, situation->computer_plays,
                                sizeof situation->computer_plays) != 0;
    bool news = present_game_update(&model->game, situation) || advice_is_working(&model->advice);
    if (sides_changed && present_game_is_fresh(&model->game)) {
        model_face_the_player(model);
    }
    update_advice(model);
    return notice_expire(&model->notice) || news;
}

void model_face_the_player(struct model *model)
{
    const bool *computer_plays = model->game.situation.computer_plays;
    if (computer_plays[WHITE] != computer_plays[BLACK]) {
        model->ui.flipped = computer_plays[WHITE];
    }
}

void model_ask_to_close(struct model *model)
{
    bool asks = !game_keeper_secure(&model->keeper) || model->game.situation.save == SAVED_MANUALLY;
    if (asks && !model->scripted && model->ui.sheet != SHEET_CLOSE) {
        model->ui.sheet = SHEET_CLOSE;
    } else {
        model->closed = true;
    }
}

void model_remember(struct model *model)
{
    struct problem problem;
    if (!ui_file_update(&model->ui_file, &model->ui, &problem)) {
        notice_complain(&model->notice, &problem);
    }
}

void model_change_firmware(struct model *model, const char *path)
{
    struct problem problem;
    model->ui.sheet = SHEET_NONE;
    if (!firmware_choice_make(&model->firmware, path, &problem)) {
        notice_complain(&model->notice, &problem);
        return;
    }
    free(model->ui.firmware);
    model->ui.firmware = path != NULL ? allocate_text(model->firmware.running) : NULL;
    model_remember(model);
}

// --- Asking things of the driver

static bool may_act(struct model *model)
{
    if (model->scripted) {
        notice_tell(&model->notice,
                    "A script is working the device. With --until it hands over to you.");
    } else {
        notice_dismiss_passing(&model->notice);
    }
    return !model->scripted;
}

void model_press(struct model *model, enum pad_key key, bool held)
{
    if (may_act(model)) {
        input_queue_press(&model->inputs, key, held);
    }
}

void model_apply(struct model *model, struct board_input input)
{
    if (jobs_pace(&model->jobs) == PACE_FLAT_OUT) {
        notice_tell(&model->notice, "The device was busy, so that was not done.");
    } else if (may_act(model)) {
        input_queue_add_other(&model->inputs, input);
    }
}

void model_start(struct model *model, struct job job)
{
    if (!may_act(model)) {
        return;
    }
    job.was_paused = model->pacer.paused;
    model->pacer.paused = false;
    if (!jobs_add(&model->jobs, job)) {
        notice_tell(&model->notice, "The device is still busy with what you asked before.");
    }
}

// There is room for one incoming game.
static bool may_open(struct model *model)
{
    for (size_t i = 0; i < model->jobs.count; i++) {
        if (model->jobs.waiting[i].kind == JOB_LOAD) {
            notice_tell(&model->notice, "Another game is still being typed.");
            return false;
        }
    }
    if (!may_act(model)) {
        return false;
    }
    model->ui.sheet = SHEET_NONE;
    return true;
}

static void load_incoming(struct model *model)
{
    notice_dismiss(&model->notice);
    model_start(model, (struct job){.kind = JOB_LOAD});
}

void model_open_file(struct model *model, const char *path)
{
    if (firmware_choice_is_image(path)) {
        model_change_firmware(model, path);
    } else if (may_open(model) && open_file_read(&model->file, path, &model->notice)) {
        load_incoming(model);
    }
}

void model_open_text(struct model *model, const char *text)
{
    if (may_open(model) && open_file_read_text(&model->file, text, &model->notice)) {
        load_incoming(model);
    }
}

void model_open_neighbour(struct model *model, bool next)
{
    if (may_open(model) && open_file_read_neighbour(&model->file, next, &model->notice)) {
        load_incoming(model);
    }
}

void model_take_offer(struct model *model)
{
    struct job job = model->notice.job;
    notice_dismiss(&model->notice);
    if (job.kind != JOB_LOAD || job.number == 0) {
        model_start(model, job);
    } else if (may_open(model) &&
               open_file_read_offered(&model->file, job.number, &model->notice)) {
        load_incoming(model);
    }
}

// --- Questions

bool model_is_done_with_device(const struct model *model)
{
    return model->closed || model->firmware.is_made;
}

bool model_is_busy(const struct model *model)
{
    return model->jobs.count > 0 || !input_queue_is_done(&model->inputs, model->device) ||
           advice_is_working(&model->advice);
}

bool model_offers_saved_game(const struct model *model)
{
    return !model->scripted && present_game_offers_saved_one(&model->game);
}

bool model_shown_position(const struct model *model, struct position *position,
                          chess_move *last_move)
{
    const struct game_record *record = &model->game.record;
    const struct chess_game *game = game_record_game(record);
    if (game == NULL) {
        return false;
    }
    *position = game->plies[record->viewed].position;
    *last_move = game->plies[record->viewed].move;
    // A move that the device has already announced is no longer legal, and so is not made twice.
    for (size_t i = 0; i < model->jobs.count; i++) {
        chess_move move = model->jobs.waiting[i].move;
        if (move != NO_MOVE && rules_is_legal(position, move)) {
            position_play(position, move);
            *last_move = move;
        }
    }
    advice_apply_trial(&model->advice, position, last_move);
    return true;
}
