#include "desk.h"

#include <stdlib.h>
#include <string.h>

void desk_free(struct desk *desk)
{
    advice_free(&desk->advice);
    tap_queue_free(&desk->taps);
    game_record_free(&desk->score);
    chess_game_free(&desk->incoming.game);
    free(desk->incoming.path);
    free(desk->file_path);
    folder_list_free(&desk->folder);
}

void desk_meet_device(struct desk *desk)
{
    tap_queue_free(&desk->taps);
    voltage_log_rewind(&desk->voltages, device_now(desk->rig.device));
    pacer_start(&desk->pacer, host_clock_now(), device_now(desk->rig.device));
}

static bool take_over_announcements(struct desk *desk)
{
    const struct situation *situation = situation_of(desk->rig.device);
    // The copy is made by bytes too, so padding cannot differ.
    if (memcmp((const char *)&desk->situation, (const char *)situation, sizeof *situation) == 0) {
        return false;
    }
    bool sides_changed = memcmp(desk->situation.computer_plays, situation->computer_plays,
                                sizeof situation->computer_plays) != 0;
    memcpy(&desk->situation, situation, sizeof *situation);
    game_record_update(&desk->score, situation);
    if (situation->screen == SCREEN_UNKNOWN || !situation->has_game) {
        desk->saved_game_declined = false; // each start offers it anew
    }
    if (sides_changed && desk_game_is_fresh(desk)) {
        desk_face_the_player(desk);
    }
    return true;
}

// Hints for the computer's own turn would only be gone again before they are read.
static void update_advice(struct desk *desk)
{
    const struct chess_game *game = desk->show_board ? game_record_game(&desk->score) : NULL;
    struct game_state game_state;
    struct problem problem;
    bool wants_hints = false;
    if (game != NULL) {
        game_state_from_game(&game_state, game, desk->score.viewed);
        wants_hints = game_record_is_browsing(&desk->score) ||
                      !desk->situation.computer_plays[game_state.position.side];
    }
    if (!advice_update(&desk->advice, game != NULL ? &game_state : NULL, wants_hints, &problem)) {
        desk_complain(desk, &problem);
    }
}

bool desk_refresh(struct desk *desk)
{
    bool news = take_over_announcements(desk) || advice_is_working(&desk->advice);
    update_advice(desk);
    struct problem problem;
    if (rig_keep_files(&desk->rig, &problem)) {
        desk_complain(desk, &problem);
        news = true;
    }
    if (desk->notice.message.text[0] != '\0' && host_clock_now() >= desk->notice.expires_at) {
        desk_dismiss(desk);
        news = true;
    }
    return news;
}

// --- Acting on the device

bool desk_may_act(struct desk *desk)
{
    if (desk->scripted) {
        desk_tell(desk, "A script is working the device. With --until it hands over to you.");
    }
    return !desk->scripted;
}

void desk_press(struct desk *desk, enum pad_key key, bool held)
{
    if (desk_may_act(desk)) {
        desk_dismiss_passing(desk);
        tap_queue_add(&desk->taps, key, held);
    }
}

void desk_apply(struct desk *desk, struct board_input input)
{
    const struct job *job = jobs_running(&desk->jobs);
    if (job != NULL && job->pace == JOB_FLAT_OUT) {
        desk_tell(desk, "The device was busy, so that was not done.");
    } else if (desk_may_act(desk)) {
        desk_dismiss_passing(desk);
        device_apply(desk->rig.device, &input);
    }
}

void desk_start(struct desk *desk, struct job job)
{
    if (!desk_may_act(desk)) {
        return;
    }
    desk_dismiss_passing(desk);
    job.was_paused = desk->paused;
    desk->paused = false;
    if (!jobs_add(&desk->jobs, job)) {
        desk_tell(desk, "The device is still busy with what you asked before.");
    }
}

// --- Questions

bool desk_game_is_fresh(const struct desk *desk)
{
    const struct chess_game *game = &desk->score.played;
    return desk->situation.game.length <= (desk->situation.computer_plays[WHITE] ? 1 : 0) &&
           (game->plies == NULL || !chess_game_is_set_up(game));
}

bool desk_game_is_over(const struct desk *desk)
{
    return situation_game_is_over(&desk->situation);
}

bool desk_is_offered_resignation(const struct desk *desk)
{
    return desk->situation.topic == TOPIC_RESIGNATION && !desk_game_is_over(desk);
}

bool desk_has_game_to_continue(const struct desk *desk)
{
    const struct situation *situation = &desk->situation;
    bool is_saved = situation->save == SAVED_AUTOMATICALLY || situation->save == SAVED_MANUALLY;
    return is_saved && !desk->saved_game_declined && !desk->scripted && desk_game_is_fresh(desk) &&
           situation->screen != SCREEN_UNKNOWN;
}

bool desk_shown_position(const struct desk *desk, struct position *position, chess_move *last_move)
{
    const struct chess_game *game = game_record_game(&desk->score);
    if (game == NULL) {
        return false;
    }
    *position = game->plies[desk->score.viewed].position;
    *last_move = game->plies[desk->score.viewed].move;
    // A move that the device has already announced is no longer legal, and so is not made twice.
    for (size_t i = 0; i < desk->jobs.count; i++) {
        chess_move move = desk->jobs.waiting[i].move;
        if (move != NO_MOVE && rules_is_legal(position, move)) {
            position_play(position, move);
            *last_move = move;
        }
    }
    advice_apply_trial(&desk->advice, position, last_move);
    return true;
}

void desk_face_the_player(struct desk *desk)
{
    const bool *computer_plays = desk->situation.computer_plays;
    if (computer_plays[WHITE] != computer_plays[BLACK]) {
        desk->flipped = computer_plays[WHITE];
    }
}

void desk_ask_to_close(struct desk *desk)
{
    if (desk->situation.save == SAVED_MANUALLY && !desk->scripted && desk->sheet != SHEET_CLOSE) {
        desk->sheet = SHEET_CLOSE;
    } else {
        desk->closed = true;
    }
}
