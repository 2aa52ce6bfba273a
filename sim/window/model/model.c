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
    game_review_end(&model->review);
    folder_list_free(&model->chooser.folder);
    free(model->chooser.flow_path);
    firmware_choice_free(&model->firmware);
    ui_file_free(&model->ui_file);
    free(model->ui.firmware);
}

// Hints for the computer's own turn would only be gone again before they are read.
static void update_analysis(struct model *model)
{
    const struct game_record *record = &model->game.record;
    const struct chess_game *game = game_record_game(record);
    const struct position *viewed = game != NULL ? &game->plies[record->viewed].position : NULL;
    struct problem problem;
    bool wants_hints = game != NULL && (game_record_is_browsing(record) ||
                                        !model->game.situation.computer_plays[viewed->side]);
    if (!advice_update(&model->advice, model->ui.device_alone ? NULL : game, record->viewed,
                       wants_hints, &problem)) {
        notice_complain(&model->notice, &problem);
    }
    if (!model->jobs.running || model->jobs.waiting[0].kind != JOB_GO_TO) {
        game_review_update(&model->review, game, record->viewed); // that job brings its game back
    }
    if (game == NULL || viewed->key != model->mate.key) {
        model->mate = (struct found_mate){0};
    }
    if (!model_tries_moves(model)) {
        memset(model->typed_try, 0, sizeof model->typed_try);
    }
}

// A loaded game has settings of its own, which are not what the user plays with.
static void note_usual_plan(struct model *model)
{
    const struct present_game *game = &model->game;
    if (game->situation.has_game && game->situation.screen == SCREEN_GAME &&
        present_game_is_fresh(game) && !model->jobs.running) {
        model->usual_plan = game_plan_of(&game->situation);
    }
    if (model->plan.profile != game->situation.profile) {
        model->plan =
            model_next_plan(model); // an image's profile is known only once it has started
    }
}

static bool is_analysing(const struct model *model)
{
    return advice_is_working(&model->advice) || game_review_is_working(&model->review);
}

bool model_refresh(struct model *model)
{
    const struct situation *situation = situation_of(model->device);
    bool sides_changed = memcmp(model->game.situation.computer_plays, situation->computer_plays,
                                sizeof situation->computer_plays) != 0;
    bool news =
        present_game_update(&model->game, model->device, model->ui.player) || is_analysing(model);
    if (sides_changed && present_game_is_fresh(&model->game)) {
        model_face_the_player(model);
    }
    note_usual_plan(model);
    update_analysis(model);
    return notice_expire(&model->notice) || news;
}

void model_show_view(struct model *model, enum main_view view)
{
    model->ui.view = view;
    if (view == VIEW_STUDY) {
        model->ui.device_alone = false;
        return;
    }
    advice_keep_only_hints(&model->advice);
    model->review.retry = (struct retry){0};
    model->mate = (struct found_mate){0};
    model->setup.is_open = false;
}

void model_show_answer(struct model *model)
{
    game_record_step(&model->game.record, model->review.retry.ply > 0 ? 1 : 0);
    model->review.retry = (struct retry){0};
    model->review.revealed_ply = model->game.record.viewed;
}

void model_step(struct model *model, int plies)
{
    struct found_mate *mate = &model->mate;
    if (mate->line.length == 0) {
        game_record_step(&model->game.record, plies);
    } else if (plies < 0) {
        mate->shown = plies < -mate->shown ? 0 : mate->shown + plies;
    } else {
        int left = mate->line.length - mate->shown;
        mate->shown += plies < left ? plies : left;
    }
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

bool model_may_act(struct model *model)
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
    if (model_may_act(model)) {
        input_queue_press(&model->inputs, key, held);
    }
}

void model_apply(struct model *model, struct board_input input)
{
    if (jobs_pace(&model->jobs) == PACE_FLAT_OUT) {
        notice_tell(&model->notice, "The device was busy, so that was not done.");
    } else if (model_may_act(model)) {
        input_queue_add_other(&model->inputs, input);
    }
}

void model_start(struct model *model, struct job job)
{
    if (!model_may_act(model)) {
        return;
    }
    job.was_paused = model->pacer.paused;
    model->pacer.paused = false;
    if (!jobs_add(&model->jobs, job)) {
        notice_tell(&model->notice, "The device is still busy with what you asked before.");
    }
}

void model_offer_to_clear_recordings(struct model *model)
{
    model->ui.sheet = SHEET_NONE;
    notice_tell_lasting(&model->notice, "%s Deleting recordings loses no kept game.",
                        old_recordings_describe(model->old_recordings).text);
    notice_offer(&model->notice, "Delete", (struct job){.kind = JOB_CLEAR_RECORDINGS});
}

static void try_move(struct model *model, chess_move move)
{
    struct problem problem;
    if (model->review.retry.ply > 0) {
        if (!game_review_try(&model->review, move, &problem)) {
            notice_complain(&model->notice, &problem);
        }
    } else if (!advice_try_move(&model->advice, move)) {
        notice_tell(&model->notice, "What if holds %d moves. Undo or clear some.",
                    ANALYSIS_TRY_LIMIT);
    }
}

void model_move(struct model *model, chess_move move)
{
    const struct game_record *record = &model->game.record;
    if (model_tries_moves(model)) {
        try_move(model, move);
        return;
    }
    if (game_record_is_browsing(record)) {
        model_start(model, (struct job){.kind = JOB_PLAY_ON, .number = record->viewed});
    }
    model_start(model, (struct job){.kind = JOB_MOVE, .move = move});
}

static void enter_typed_try(struct model *model)
{
    char *typed = model->typed_try;
    struct position position;
    chess_move move;
    if (typed[0] == '\0' || !model_shown_position(model, &position, &move)) {
        return;
    }
    move = notation_parse_move(&position, typed);
    if (move == NO_MOVE && strlen(typed) == strlen("e7e8")) {
        move = rules_find_move(&position, notation_parse_square(typed),
                               notation_parse_square(typed + 2), QUEEN);
    }
    if (move != NO_MOVE) {
        try_move(model, move);
    } else {
        notice_tell(&model->notice, "%s is no legal move here.", typed);
    }
}

// As on the device: from, to, and for a promotion one of the first four keys.
void model_type_key(struct model *model, enum pad_key key)
{
    static const char *const meanings[] = {"abcdefgh", "12345678", "abcdefgh", "12345678", "qrbn"};
    size_t length = strlen(model->typed_try);
    size_t index = (size_t)key - PAD_A1;
    bool types_move = key <= PAD_H8 || key == PAD_EN || key == PAD_CL;
    if (!model_tries_moves(model) || !types_move) {
        model_press(model, key, true);
    } else if (key > PAD_H8) {
        if (key == PAD_EN) {
            enter_typed_try(model);
        }
        memset(model->typed_try, 0, sizeof model->typed_try);
    } else if (length < COUNT_OF(meanings) && index < strlen(meanings[length])) {
        model->typed_try[length] = meanings[length][index];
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
           is_analysing(model) || game_browser_is_working(&model->file.browser);
}

struct game_plan model_next_plan(const struct model *model)
{
    const struct situation *situation = &model->game.situation;
    int rating = game_plan_next_rating(situation);
    struct game_plan plan = model->usual_plan.profile == situation->profile
                                ? model->usual_plan
                                : game_plan_of(situation);
    if (rating >= 0) {
        plan.choices[PREFERENCE_RATING] = rating;
    }
    if (rating >= 0 && plan.choices[PREFERENCE_SIDES] == SIDES_TWO_PLAYERS) {
        plan.choices[PREFERENCE_SIDES] = SIDES_AT_RANDOM;
    }
    return plan;
}

bool model_has_neighbour(const struct model *model, bool next)
{
    const struct chess_game *game = &model->game.record.file;
    return game->plies != NULL && model->file.loaded.path != NULL &&
           (next ? game->has_next : model->file.loaded.number > 1);
}

bool model_has_keyboard(const struct model *model)
{
    return model->ui.sheet != SHEET_NONE || model->setup.is_open;
}

bool model_arrows_browse(const struct model *model)
{
    enum screen_kind screen = situation_of(model->device)->screen;
    return model->ui.view == VIEW_STUDY && screen != SCREEN_OPTION && screen != SCREEN_VIEWER &&
           screen != SCREEN_EDITOR;
}

bool model_tries_moves(const struct model *model)
{
    return advice_takes_moves(&model->advice) || model->review.retry.ply > 0;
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
    for (int i = 0; i < model->mate.shown && model->jobs.count == 0; i++) {
        *last_move = model->mate.line.moves[i];
        position_play(position, *last_move);
    }
    advice_apply_trial(&model->advice, position, last_move);
    return true;
}
