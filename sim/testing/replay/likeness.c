#include "likeness.h"

#include "profile.h"

// For a lamp that the device lit by itself, as with a battery warning.
#define WIDE_LEEWAY (2 * SECOND)

#define MOMENTS_LOOKED_AHEAD 8
#define TIME_LOOKED_AHEAD SECOND

void likeness_look(const struct replay *replay, struct sight *sight)
{
    device_read_state(replay->device, &sight->state);
    screen_text_read(&sight->text, replay->device);
    const struct screen_forms *forms = situation_of(replay->device)->profile->screen_forms;
    sight->kind = screen_form_of(forms, &sight->text)->kind;
}

bool likeness_ends_by_itself(enum form_kind kind)
{
    return kind == FORM_THINKING || kind == FORM_WAITING || kind == FORM_TESTING;
}

bool likeness_timing_may_differ(const struct replay *replay)
{
    return replay->goes_by_events && (replay->timing_differs || !replay->knows_timing);
}

bool likeness_ignores_search(const struct replay *replay)
{
    return replay->options.steers || likeness_timing_may_differ(replay) ||
           replay->other_score.step != NULL;
}

bool likeness_computer_has_acted(const struct replay *replay)
{
    const struct situation *situation = situation_of(replay->device);
    const struct position *position = &situation->game.position;
    bool has_moved = situation->has_game && position->key != replay->turn.position_key &&
                     situation->computer_plays[colour_other(position_side(position))];
    return has_moved || replay->turn.was_steered ||
           replay->lookback.thought_at > replay->turn.pressed_at;
}

// --- The position

static bool moves_are_listed_soon(const struct moment *moment)
{
    const struct step *step = moment->step;
    for (int i = 0; i < MOMENTS_LOOKED_AHEAD && (step = moment_step_after(step)) != NULL; i++) {
        if (moment_of(step, moment->forms).form->lists_moves) {
            return true;
        }
    }
    return false;
}

bool likeness_hides_a_reply(const struct replay *replay, const struct moment *moment)
{
    const struct situation *situation = situation_of(replay->device);
    if (!replay->goes_by_events || moment->form->kind != FORM_OTHER ||
        !likeness_computer_has_acted(replay) || !situation->has_game ||
        situation_game_is_over(situation) || !moves_are_listed_soon(moment)) {
        return false;
    }
    // The reply is still to come, or it has come and is another or an early one.
    struct followed_game game = situation->game;
    if (moment_move_from(moment, &game.position) != NO_MOVE) {
        return true;
    }
    followed_game_seek(&game, game.ply > 0 ? game.ply - 1 : 0);
    return moment_move_from(moment, &game.position) != NO_MOVE ||
           moment_is_at(moment, &game.position);
}

static bool check_is_met(const struct replay *replay, const struct moment *moment,
                         const struct check *check, const struct sight *sight)
{
    return check_holds(check, &sight->state) ||
           (check->kind == CHECK_FEN && likeness_hides_a_reply(replay, moment));
}

// --- Lamps. Each is on for a set time after some event, and the event may have moved.

static bool is_lit_at_next_moment(const struct moment *moment, enum state_member lamp)
{
    const struct step *next = moment_step_after(moment->step);
    const struct check *check =
        next != NULL ? condition_find(&next->condition, CHECK_FLAG, lamp) : NULL;
    return check != NULL && cJSON_IsTrue(check->wanted);
}

static bool lamp_is_alike(const struct replay *replay, const struct moment *moment,
                          const struct check *check)
{
    const struct lookback *lookback = &replay->lookback;
    const struct past_lamp *lamp = &lookback->lamps[check->part];
    bool was_on = cJSON_IsTrue(check->wanted);
    if (lamp->is_on == was_on || replay->turn.was_steered) {
        return true;
    }
    // A search may have taken any other time.
    bool follows_a_search = likeness_computer_has_acted(replay);
    if (was_on) {
        int64_t leeway = lamp->lit_by_itself ? WIDE_LEEWAY : LIKENESS_LEEWAY;
        return lamp->off_as_recorded + leeway >= moment->step->at ||
               (follows_a_search && lamp->off_at > lookback->screen_since + LIKENESS_LEEWAY &&
                check->part == STATE_BACKLIGHT);
    }
    bool is_early = device_now(replay->device) - lamp->on_at <= LIKENESS_LEEWAY &&
                    is_lit_at_next_moment(moment, check->part);
    return is_early || (follows_a_search && check->part == STATE_BACKLIGHT);
}

void likeness_compare(struct replay *replay, const struct moment *moment, const struct sight *sight)
{
    unsigned rows = screen_form_differences(moment->form, &moment->text, &sight->text,
                                            likeness_ignores_search(replay));
    const struct condition *condition = &moment->step->condition;
    replay->wrong.count = 0;
    for (size_t i = 0; i < condition->count; i++) {
        const struct check *check = &condition->checks[i];
        bool is_lamp = check->kind == CHECK_FLAG && state_member_is_lamp(check->part);
        bool holds = check->kind == CHECK_ROW ? (rows >> check->part & 1) == 0
                     : is_lamp                ? lamp_is_alike(replay, moment, check)
                                              : check_is_met(replay, moment, check, sight);
        if (!holds) {
            condition_add(&replay->wrong, *check);
        }
    }
}

// --- Being ahead

static bool is_followed_by(const struct step *step, enum verb verb)
{
    return step + 1 < step->file->steps + step->file->step_count && step[1].verb == verb;
}

// The recording goes on to the screen that the device shows, soon or with no further key.
static bool comes_next(const struct moment *moment, const struct sight *sight)
{
    const struct step *step = moment->step;
    bool after_a_key = false;
    for (int i = 0; i < MOMENTS_LOOKED_AHEAD; i++) {
        const struct step *next_step = moment_step_after(step);
        if (next_step == NULL) {
            return false;
        }
        after_a_key |= is_followed_by(step, VERB_PRESS);
        step = next_step;
        struct moment next = moment_of(step, moment->forms);
        if (!moment_matches(moment, &next.text, true)) {
            return (!after_a_key || step->at - moment->step->at <= TIME_LOOKED_AHEAD) &&
                   moment_matches(&next, &sight->text, true);
        }
    }
    return false;
}

// Whether the recorded screen is one that this device has no reason to show.
static bool is_not_due(const struct replay *replay, enum form_kind kind)
{
    switch (kind) {
    case FORM_THINKING:
        return (replay->steering.cannot_hand_back &&
                steering_is_owed_turn(&replay->steering, replay->device)) ||
               (likeness_computer_has_acted(replay) &&
                (replay->turn.was_steered || !lookback_has_unmatched_search(&replay->lookback)));
    case FORM_LAST_MOVE:
        return replay->turn.was_steered;
    case FORM_RESIGNATION:
        return replay->turn.has_resigned;
    case FORM_VARIATION:
        return likeness_ignores_search(replay);
    default:
        return false;
    }
}

enum passing likeness_passing(struct replay *replay, const struct moment *moment,
                              const struct sight *sight)
{
    enum form_kind kind = moment->form->kind;
    if (moment_matches(moment, &sight->text, true)) {
        return NOT_PASSED;
    }
    bool was_shown = lookback_find(&replay->lookback, moment, true);
    if (likeness_ends_by_itself(kind) && sight->kind != kind && was_shown) {
        return kind == FORM_TESTING ? PASSED : PASSED_WITH_KEYS;
    }
    if (sight->kind != kind && sight->state.idle && is_not_due(replay, kind)) {
        return PASSED_WITH_KEYS;
    }
    // The recorded device had not yet drawn its answer to the last key.
    bool was_drawing = moment->step->at - replay->turn.pressed_as_recorded <= LIKENESS_LEEWAY &&
                       likeness_ends_by_itself(sight->kind);
    // A notice that comes by itself, as from the battery, may forestall the echo of a key.
    bool is_covered = replay->shift > 0 && kind == FORM_GAME && sight->kind == FORM_OTHER &&
                      is_followed_by(moment->step, VERB_RELEASE);
    return (was_shown && was_drawing) || ((was_shown || is_covered) && comes_next(moment, sight))
               ? PASSED
               : NOT_PASSED;
}
