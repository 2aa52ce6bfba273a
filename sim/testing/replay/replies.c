#include "replies.h"

#include "engine_name.h"
#include "typist.h"

#include <string.h>

#define RESIGNS NO_MOVE

struct difference {
    struct position before;
    chess_move recorded, played; // one of them may be RESIGNS
};

// --- Telling

static void append_move(struct text_buffer *text, chess_move move)
{
    char name[NOTATION_MOVE_SIZE];
    notation_write_move(move, name);
    text_append(text, move == RESIGNS ? "resignation" : name);
}

static void append_difference(struct text_buffer *text, const struct difference *difference)
{
    text_append_format(text, "move %d (%s): recorded ", difference->before.move_number,
                       position_side(&difference->before) == WHITE ? "White" : "Black");
    append_move(text, difference->recorded);
    text_append(text, ", now ");
    append_move(text, difference->played);
}

static enum reply_finding refuse(const struct difference *difference, enum reply_finding finding,
                                 struct problem *problem)
{
    struct text_buffer text = {0};
    append_difference(&text, difference);
    if (finding == REPLY_CANNOT_STEER) {
        text_append_format(&text, "; steering back failed: %s", problem->text);
    }
    problem_set(problem, "a different computer move at %s", text.bytes);
    text_free(&text);
    return finding;
}

// --- Finding

static bool find_difference(const struct replay *replay, const struct moment *moment,
                            const struct sight *sight, struct difference *difference)
{
    const struct situation *situation = situation_of(replay->device);
    if (!situation->has_game) {
        return false;
    }
    if (sight->kind == FORM_RESIGNATION) {
        const struct position *position = &situation->game.position;
        *difference = (struct difference){*position, moment_move_from(moment, position), RESIGNS};
        return difference->recorded != NO_MOVE;
    }
    if (situation->game.ply == 0) {
        return false;
    }
    struct followed_game game = situation->game;
    followed_game_seek(&game, game.ply - 1);
    *difference = (struct difference){game.position, moment_move_from(moment, &game.position),
                                      game.moves[game.ply]};
    bool is_computers = situation->computer_plays[position_side(&game.position)] ||
                        likeness_computer_has_acted(replay);
    bool had_resigned = moment->form->kind == FORM_RESIGNATION &&
                        likeness_computer_has_acted(replay) && !replay->turn.has_resigned;
    return is_computers && difference->recorded != difference->played &&
           (difference->recorded != NO_MOVE || had_resigned);
}

// Why the timing alone may have made the computer play another move, or NULL. Such a move says
// nothing about the firmware, so it is put right unasked.
static const char *excuse(const struct replay *replay, const struct moment *moment,
                          const struct sight *sight)
{
    const char *recorded_engine = moment->step->file->engine;
    const char *engine = engine_name_of(replay->device);
    if (recorded_engine != NULL && engine != NULL) {
        return replay->timing_differs && strcmp(recorded_engine, engine) == 0
                   ? "the engine is the same, but its timing is not"
                   : NULL;
    }
    if (replay->timing_differs && replay->turn.was_cut_short) {
        return "GO cut this search short, and the timing has changed";
    }
    const char *sign = moment->forms->chance_book_sign;
    bool are_book_moves = sign != NULL && screen_text_has_sign(&moment->text, 0, sign) &&
                          screen_text_has_sign(&sight->text, 0, sign);
    return are_book_moves && likeness_timing_may_differ(replay)
               ? "the book's choice depends on the timing of the start"
               : NULL;
}

// --- Steering

static void release_keys(struct device *device)
{
    for (enum pad_key key = 0; key < PAD_KEY_COUNT; key++) {
        if ((device_board(device)->keys >> key & 1) != 0) {
            device_set_key(device, key, false);
        }
    }
}

// The recording may be in the middle of a tap.
static void prepare_for_keys(struct replay *replay)
{
    ramp_hold_set_back(&replay->ramp_hold, replay->device);
    if (device_board(replay->device)->keys != 0) {
        release_keys(replay->device);
        device_run_to(replay->device, device_now(replay->device) + DEVICE_TAP_UP);
    }
}

static bool tap(struct replay *replay, enum pad_key key, struct problem *problem)
{
    prepare_for_keys(replay);
    return typist_tap(&(struct typist){replay->device, problem}, key);
}

static bool steer(struct replay *replay, const struct difference *difference,
                  struct problem *problem)
{
    if (difference->recorded == RESIGNS) {
        replay->turn.has_resigned = true;
        return true;
    }
    if (difference->played == RESIGNS) {
        return tap(replay, PAD_CL, problem);
    }
    prepare_for_keys(replay);
    replay->turn.was_steered = true;
    return steering_replace_reply(&replay->steering, replay->device, difference->recorded, problem);
}

static enum reply_finding put_right(struct replay *replay, const struct difference *difference,
                                    const char *excuse, struct problem *problem)
{
    if (!steer(replay, difference, problem)) {
        return refuse(difference, REPLY_CANNOT_STEER, problem);
    }
    append_difference(&replay->steered, difference);
    if (excuse != NULL) {
        text_append_format(&replay->steered, "; %s", excuse);
    }
    text_append_char(&replay->steered, '\n');
    replay->steered_count++;
    return REPLY_PUT_RIGHT;
}

// After steering, the computer gets its side back where the recording has it think or move.
static enum reply_finding take_owed_turn(struct replay *replay, const struct moment *moment,
                                         struct problem *problem)
{
    struct steering *steering = &replay->steering;
    chess_move move = moment_move_from(moment, &situation_of(replay->device)->game.position);
    enum form_kind kind = moment->form->kind;
    bool had_thought = kind == FORM_THINKING || kind == FORM_RESIGNATION;
    if (move == NO_MOVE && (!had_thought || steering->cannot_hand_back)) {
        return REPLY_NOT_THE_CAUSE;
    }
    prepare_for_keys(replay);
    if (steering->cannot_hand_back) {
        replay->turn.was_steered = true;
        return steering_play(replay->device, move, problem) ? REPLY_PUT_RIGHT : REPLY_CANNOT_STEER;
    }
    if (!steering_hand_back(steering, replay->device, problem)) {
        return REPLY_CANNOT_STEER;
    }
    if (steering->cannot_hand_back) {
        text_append(&replay->steered,
                    "the computer cannot get its side back in a game on the clock, so its later "
                    "moves in this game were typed in\n");
    }
    return REPLY_PUT_RIGHT;
}

// --- Single keys

static enum reply_finding put_right_by(struct replay *replay, enum pad_key key,
                                       struct problem *problem)
{
    return tap(replay, key, problem) ? REPLY_PUT_RIGHT : REPLY_CANNOT_STEER;
}

// One that the recorded device did not show, for a reason that is no fault of this one.
static bool is_extra_screen(const struct replay *replay, const struct moment *moment,
                            const struct sight *sight)
{
    if (!replay->goes_by_events || sight->kind == moment->form->kind) {
        return false;
    }
    if (sight->kind == FORM_LAST_MOVE) {
        return moment->errata != NULL && moment->errata->redo_hid_last_move &&
               replay->turn.key == PAD_RIGHT;
    }
    return sight->kind == FORM_VARIATION && likeness_ignores_search(replay);
}

// A key at the very end of a search is taken by the screen that follows. Only the next moment tells
// whether the recorded device did so.
static enum reply_finding press_withheld_key(struct replay *replay, const struct moment *moment,
                                             const struct sight *sight, struct problem *problem)
{
    const struct step *press = replay->withheld;
    if (press == NULL || moment_matches(moment, &sight->text, true)) {
        return REPLY_NOT_THE_CAUSE;
    }
    replay->withheld = NULL;
    return put_right_by(replay, press->keys.keys[0], problem);
}

enum reply_finding replies_examine(struct replay *replay, const struct moment *moment,
                                   const struct sight *sight, struct problem *problem)
{
    enum reply_finding finding = steering_is_owed_turn(&replay->steering, replay->device)
                                     ? take_owed_turn(replay, moment, problem)
                                     : REPLY_NOT_THE_CAUSE;
    if (finding != REPLY_NOT_THE_CAUSE) {
        return finding;
    }
    if (is_extra_screen(replay, moment, sight)) {
        return put_right_by(replay, PAD_EN, problem);
    }
    struct difference difference;
    if (likeness_hides_a_reply(replay, moment) ||
        !find_difference(replay, moment, sight, &difference)) {
        return press_withheld_key(replay, moment, sight, problem);
    }
    const char *reason = excuse(replay, moment, sight);
    return replay->options.steers || reason != NULL
               ? put_right(replay, &difference, reason, problem)
               : refuse(&difference, REPLY_DIFFERS, problem);
}
