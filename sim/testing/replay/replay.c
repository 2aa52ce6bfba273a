#include "replay.h"

#include "derailment.h"
#include "profile.h"
#include "replies.h"

#include <stdlib.h>
#include <string.h>

// How long a device at rest may take to come to the recorded screen by itself. After a long pause
// it is more, since a battery that drains or a timer that runs out is never quite as punctual.
#define PATIENCE (2 * SECOND)
#define PATIENCE_PER_PAUSE 20 // one part in this many

#define LONGEST_WAIT_FOR_IDLE SECOND // some screens take keys and are never idle
#define MOST_CORRECTIONS 8           // of one moment

void replay_begin(struct replay *replay, struct device *device, struct replay_options options)
{
    *replay = (struct replay){.device = device, .options = options};
}

void replay_free(struct replay *replay)
{
    free(replay->wrong.checks);
    free(replay->other_score.wrong.checks);
    text_free(&replay->steered);
}

static bool goes_by_events(const struct replay *replay, const struct step *step)
{
    const char *firmware = step->file->firmware;
    return firmware != NULL && step->at != STEP_UNSET && !replay->options.exact &&
           (replay->options.steers || strcmp(firmware, device_firmware_name(replay->device)) != 0);
}

int64_t replay_due_time(struct replay *replay, const struct step *step)
{
    replay->goes_by_events = goes_by_events(replay, step);
    if (!replay->goes_by_events) {
        return step->at;
    }
    if (replay->lookback.screen_count == 0) {
        lookback_attach(&replay->lookback, replay->device, &replay->shift);
    }
    return step->at + replay->shift;
}

static void fall_behind(struct replay *replay, const struct step *step)
{
    replay->shift = device_now(replay->device) - step->at;
}

// --- Verdicts

static enum replay_verdict judge_difference(const struct replay *replay,
                                            const struct moment *moment, const struct sight *sight,
                                            struct problem *problem)
{
    const char *cause = replay->options.updates ? derailment_find(replay, moment, sight) : NULL;
    if (cause == NULL) {
        return REPLAY_DIFFERS;
    }
    problem_set(problem, "%s", cause);
    return REPLAY_DERAILED;
}

static enum replay_verdict check_exactly(struct replay *replay, const struct moment *moment,
                                         struct sight *sight, struct problem *problem)
{
    likeness_look(replay, sight);
    const struct condition *condition = &moment->step->condition;
    replay->wrong.count = 0;
    for (size_t i = 0; i < condition->count; i++) {
        if (!check_holds(&condition->checks[i], &sight->state)) {
            condition_add(&replay->wrong, condition->checks[i]);
        }
    }
    if (replay->wrong.count == 0) {
        return REPLAY_MATCHES;
    }
    return replies_examine(replay, moment, sight, problem) == REPLY_DIFFERS
               ? REPLAY_OTHER_MOVE
               : judge_difference(replay, moment, sight, problem);
}

// --- Waiting for a moment

struct wait {
    const struct moment *moment;
    int64_t deadline;
    int64_t patience;
    int64_t rested; // how long the device has had no reason to differ
    int corrections;
    struct sight first_rested; // when that had lasted for the leeway
};

static bool only_lamps_differ(const struct replay *replay)
{
    for (size_t i = 0; i < replay->wrong.count; i++) {
        const struct check *check = &replay->wrong.checks[i];
        if (check->kind != CHECK_FLAG || !state_member_is_lamp(check->part)) {
            return false;
        }
    }
    return true;
}

static bool is_at_rest(const struct replay *replay, const struct moment *moment,
                       const struct sight *sight)
{
    return device_is_ready(replay->device) || only_lamps_differ(replay) ||
           (sight->kind == moment->form->kind && likeness_ends_by_itself(sight->kind));
}

static bool has_waited_enough(const struct replay *replay, const struct wait *wait,
                              const struct sight *sight)
{
    if (device_now(replay->device) >= wait->deadline) {
        return true;
    }
    if (only_lamps_differ(replay)) {
        return wait->rested >= LIKENESS_LEEWAY;
    }
    return wait->rested >= wait->patience ||
           (replay->options.updates && is_at_rest(replay, wait->moment, sight) &&
            derailment_find(replay, wait->moment, sight) == NULL);
}

static bool wait_a_little(struct replay *replay, struct wait *wait, const struct sight *sight)
{
    struct device *device = replay->device;
    int64_t start = device_now(device);
    bool rests = is_at_rest(replay, wait->moment, sight);
    if (rests && !only_lamps_differ(replay)) {
        ramp_hold_go_on(&replay->ramp_hold, device); // the awaited screen may be its warning
    } else {
        ramp_hold_stop(&replay->ramp_hold, device);
    }
    if (!rests) {
        return device_step(device, wait->deadline);
    }
    bool is_early = wait->rested < LIKENESS_LEEWAY;
    enum form_kind kind = wait->moment->form->kind;
    if (is_early || (wait->first_rested.kind != kind && sight->kind == kind)) {
        wait->first_rested = *sight;
    }
    int64_t rest = (is_early ? LIKENESS_LEEWAY : wait->patience) - wait->rested;
    bool running = device_step(device, time_earlier(start + rest, wait->deadline));
    wait->rested += device_now(device) - start;
    return running;
}

// A long wait may have led the device away from the screen that the user should be shown.
static enum replay_verdict give_up(struct replay *replay, const struct wait *wait,
                                   struct sight *sight, struct problem *problem)
{
    if (wait->rested > LIKENESS_LEEWAY) {
        *sight = wait->first_rested;
        size_t kept = 0;
        likeness_compare(replay, wait->moment, sight);
        for (size_t i = 0; i < replay->wrong.count; i++) {
            if (!check_holds(&replay->wrong.checks[i], &sight->state)) {
                replay->wrong.checks[kept++] = replay->wrong.checks[i];
            }
        }
        replay->wrong.count = kept;
    }
    return judge_difference(replay, wait->moment, sight, problem);
}

// Takes over the replay's `wrong` if all of that is the search's doing.
static void set_score_aside(struct replay *replay, const struct moment *moment,
                            const struct sight *sight)
{
    for (size_t i = 0; i < replay->wrong.count; i++) {
        if (replay->wrong.checks[i].kind != CHECK_ROW) {
            return;
        }
    }
    if (moment_matches(moment, &sight->text, true)) {
        replay->other_score = (struct other_score){moment->step, replay->wrong, sight->state};
        replay->wrong = (struct condition){0};
    }
}

static bool has_arrived(struct replay *replay, const struct moment *moment, struct sight *sight)
{
    likeness_look(replay, sight);
    likeness_compare(replay, moment, sight);
    if (replay->wrong.count > 0 && !likeness_ignores_search(replay) && !replay->options.updates) {
        set_score_aside(replay, moment, sight);
    }
    if (replay->wrong.count == 0) {
        lookback_catch_up(&replay->lookback);
        return true;
    }
    enum passing passing = likeness_passing(replay, moment, sight);
    replay->drops_presses = passing == PASSED_WITH_KEYS;
    return passing != NOT_PASSED;
}

static enum replay_verdict await(struct replay *replay, struct wait *wait, struct sight *sight,
                                 struct problem *problem)
{
    while (!has_arrived(replay, wait->moment, sight)) {
        bool may_examine = sight->state.idle && wait->corrections < MOST_CORRECTIONS;
        switch (may_examine ? replies_examine(replay, wait->moment, sight, problem)
                            : REPLY_NOT_THE_CAUSE) {
        case REPLY_DIFFERS:
            return REPLAY_OTHER_MOVE;
        case REPLY_CANNOT_STEER:
            return REPLAY_CANNOT_STEER;
        case REPLY_PUT_RIGHT:
            wait->corrections++;
            wait->rested = 0;
            continue;
        case REPLY_NOT_THE_CAUSE:
            break;
        }
        if (has_waited_enough(replay, wait, sight)) {
            return give_up(replay, wait, sight, problem);
        }
        if (!wait_a_little(replay, wait, sight)) {
            return REPLAY_STOPPED;
        }
    }
    return REPLAY_MATCHES;
}

// Only the first departure from the recorded timing tells its cause. Those after it may follow
// from a search that took another time.
static void note_timing(struct replay *replay, const struct step *step)
{
    bool is_late = device_now(replay->device) > step->at;
    bool ends_a_start = condition_find(&step->condition, CHECK_FLAG, STATE_IDLE) != NULL;
    bool started_early = ends_a_start && replay->lookback.started_at < step->at;
    replay->knows_timing |= ends_a_start;
    bool has_searched = replay->lookback.thought_at > replay->turn.pressed_at;
    if (replay->shift == 0 && !has_searched && (is_late || started_early)) {
        replay->timing_differs = true;
    }
}

static enum replay_verdict check_by_events(struct replay *replay, const struct moment *moment,
                                           int64_t timeout, struct sight *sight,
                                           struct problem *problem)
{
    const struct step *step = moment->step;
    int64_t pause = step->at - (replay->moment.step != NULL ? replay->moment.step->at : 0);
    struct wait wait = {
        .moment = moment,
        .deadline = device_now(replay->device) + timeout,
        .patience = PATIENCE + (pause > 0 ? pause / PATIENCE_PER_PAUSE : 0),
    };
    enum replay_verdict verdict = await(replay, &wait, sight, problem);
    replay->withheld = NULL;
    ramp_hold_go_on(&replay->ramp_hold, replay->device);
    if (verdict == REPLAY_MATCHES && wait.corrections == 0) {
        note_timing(replay, step);
    }
    fall_behind(replay, step);
    return verdict;
}

enum replay_verdict replay_check(struct replay *replay, const struct step *step, int64_t timeout,
                                 struct problem *problem)
{
    struct moment moment = moment_of(step, situation_of(replay->device)->profile->screen_forms);
    struct sight sight;
    replay->drops_presses = false;
    enum replay_verdict verdict = replay->goes_by_events
                                      ? check_by_events(replay, &moment, timeout, &sight, problem)
                                      : check_exactly(replay, &moment, &sight, problem);
    replay->state = sight.state;
    replay->moment = moment;
    replay->shown = verdict == REPLAY_MATCHES ? moment.text : sight.text;
    return verdict;
}

// --- Inputs

bool replay_admit(struct replay *replay, const struct step *step)
{
    if (step->verb != VERB_PRESS || !replay->goes_by_events || replay->moment.step == NULL) {
        return true;
    }
    enum form_kind kind = replay->moment.form->kind;
    if (kind == FORM_THINKING) {
        replay->turn.was_cut_short |= step->keys.keys[0] == PAD_GO;
    }
    // A search is over a little before the screen shows its move.
    bool is_late = kind == FORM_THINKING && (replay->shift > 0 || replay->timing_differs) &&
                   !lookback_search_goes_on(&replay->lookback, replay->device);
    if (replay->drops_presses || is_late) {
        replay->withheld = step;
        return false;
    }
    if (likeness_ends_by_itself(kind)) {
        return true;
    }
    // On the recorded timing a key meets a busy device only where it did so before.
    struct device *device = replay->device;
    if (replay->shift > 0 && situation_of(device)->screen != SCREEN_THINKING) {
        device_run_until_ready(device, device_now(device) + LONGEST_WAIT_FOR_IDLE);
        fall_behind(replay, step);
    }
    replay->turn = (struct turn){.pressed_as_recorded = step->at,
                                 .pressed_at = device_now(device),
                                 .key = step->keys.keys[0],
                                 .position_key = situation_of(device)->game.position.key};
    return true;
}
