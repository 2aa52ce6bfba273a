#include "check_verbs.h"

#include "operator.h"
#include "replay.h"

static enum truth judge_as_it_stands(const struct runner *runner, const struct step *step)
{
    struct device_state state;
    device_read_state(runner->device, &state);
    return condition_judge(&step->condition, &state);
}

static bool is_starting(const struct device *device)
{
    const struct situation *situation = situation_of(device);
    return !situation->has_game && !device_is_ready(device) &&
           (situation->screen == SCREEN_UNKNOWN || situation->screen == SCREEN_BUSY);
}

// Whether there is a game on the device, though the host may not know it. There is none without
// power, or before the start screen and the notices that follow it have gone.
static bool may_have_a_game(const struct device *device)
{
    enum screen_kind screen = situation_of(device)->screen;
    return device_board(device)->powered && !is_starting(device) && screen != SCREEN_BUSY &&
           screen != SCREEN_DIALOGUE && screen != SCREEN_HALTED;
}

// A firmware that only shows its game may have to be asked for it, by keys.
static enum truth judge(struct runner *runner, const struct step *step)
{
    enum truth truth = judge_as_it_stands(runner, step);
    const struct situation *situation = situation_of(runner->device);
    if (truth == TRUTH_UNKNOWN && !situation->has_game && situation->screen == SCREEN_GAME &&
        device_is_idle(runner->device) && !runner->has_asked_for_game) {
        struct problem ignored; // the situation's doubt says why
        runner->has_asked_for_game = true;
        operator_learn_game(runner->device, &ignored);
        truth = judge_as_it_stands(runner, step);
    }
    return truth;
}

static bool fail_for_want_of_a_game(struct runner *runner)
{
    return runner_fail_without_game(runner, "the position cannot be checked");
}

// --- expect

static void suggest_waiting(struct runner *runner)
{
    if (is_starting(runner->device)) {
        runner->failure.advice = "The device has only just been switched on and is still starting. "
                                 "\"expect\" looks at once; \"wait_for\" would wait.";
    }
}

static bool fail_as_derailed(struct runner *runner, const char *cause)
{
    return RUNNER_FAIL(runner, STATUS_CHECK_FAILED, "--update writes nothing, because %s", cause);
}

static bool update_or_fail(struct runner *runner, const struct step *step,
                           const struct condition *checks, const struct device_state *state)
{
    struct problem problem;
    if (runner->updates == NULL) {
        return RUNNER_FAIL(runner, STATUS_CHECK_FAILED, "the expectation does not hold");
    }
    return updates_add(runner->updates, step->file, checks, state, &problem) ||
           RUNNER_FAIL(runner, STATUS_CHECK_FAILED, "the expectation does not hold, and %s",
                       problem.text);
}

static bool run_moment(struct runner *runner, const struct step *step)
{
    struct replay *replay = runner->replay;
    struct problem problem;
    enum replay_verdict verdict = replay_check(replay, step, runner->timeout, &problem);
    if (!runner_check_device(runner, verdict != REPLAY_STOPPED)) {
        return false;
    }
    if (verdict == REPLAY_MATCHES ||
        (verdict == REPLAY_DIFFERS &&
         update_or_fail(runner, step, &replay->wrong, &replay->state))) {
        return true;
    }
    runner->failure.condition = &step->condition;
    runner->failure.wrong = &replay->wrong;
    runner->failure.state = &replay->state;
    if (verdict == REPLAY_OTHER_MOVE) {
        problem_set(&problem, "%s%s", runner->updates != NULL ? "of " : "", problem.text);
        runner->failure.advice = "With --steer the recorded move is put in its place, and the "
                                 "replay goes on.";
    }
    if (verdict == REPLAY_DIFFERS) {
        return false;
    }
    return runner->updates != NULL && verdict != REPLAY_CANNOT_STEER
               ? fail_as_derailed(runner, problem.text)
               : RUNNER_FAIL(runner, STATUS_CHECK_FAILED, "%s", problem.text);
}

bool check_replayed_scores(struct runner *runner)
{
    const struct other_score *other = &runner->replay->other_score;
    if (other->step == NULL) {
        return true;
    }
    runner->steps[0] = other->step;
    runner->depth = 1;
    runner->failure = (struct failure){
        .condition = &other->step->condition,
        .wrong = &other->wrong,
        .state = &other->state,
        .advice = "All moves are as recorded. --steer ignores what only the search decides.",
    };
    return RUNNER_FAIL(runner, STATUS_CHECK_FAILED, "the expectation does not hold");
}

// `--update` must not approve what a lost key has led to, unless the script meant it to be lost.
static bool stays_on_course(struct runner *runner, const struct step *step,
                            const struct device_state *state)
{
    const struct check *red = condition_find(&step->condition, CHECK_FLAG, STATE_RED);
    if (runner->unheeded == NULL || (red != NULL && state->red && check_holds(red, state))) {
        return true;
    }
    struct problem cause;
    problem_set(&cause, "the device dropped a key or refused a move in step %u of %s",
                runner->unheeded->number, runner->unheeded->file->path);
    return fail_as_derailed(runner, cause.text);
}

bool run_expect(struct runner *runner, const struct step *step)
{
    if (runner->replay != NULL && moment_is_in(step)) {
        return run_moment(runner, step);
    }
    enum truth truth = judge(runner, step);
    struct device_state state;
    device_read_state(runner->device, &state);
    if (truth == TRUTH_UNKNOWN) {
        suggest_waiting(runner);
        return fail_for_want_of_a_game(runner);
    }
    bool holds = truth == TRUTH_HOLDS;
    // An update notes the values that hold as well.
    bool passes = (holds && runner->updates == NULL) ||
                  ((holds || stays_on_course(runner, step, &state)) &&
                   update_or_fail(runner, step, &step->condition, &state));
    if (passes) {
        runner->unheeded = NULL;
    } else {
        suggest_waiting(runner);
        runner->failure.condition = &step->condition;
    }
    return passes;
}

// --- wait_for and never. The device returns at each change, so no state is missed.

bool run_wait_for(struct runner *runner, const struct step *step)
{
    int64_t end = device_now(runner->device) + runner->timeout;
    bool completed = true;
    enum truth truth;
    while ((truth = judge(runner, step)) != TRUTH_HOLDS && completed &&
           device_now(runner->device) < end) {
        completed = device_step(runner->device, end);
    }
    if (!runner_check_device(runner, completed)) {
        return false;
    }
    if (truth == TRUTH_HOLDS) {
        runner->unheeded = NULL;
        return true;
    }
    if (truth == TRUTH_UNKNOWN) {
        return fail_for_want_of_a_game(runner);
    }
    runner->failure.condition = &step->condition;
    return runner_fail_after(runner, "timed out", runner->timeout, " of waiting for the condition");
}

// A device that has no game yet has no forbidden position either. But the step must have been
// able to look at some time, and at all times at which there was something to see.
bool run_never(struct runner *runner, const struct step *step)
{
    struct device *device = runner->device;
    int64_t start = device_now(device);
    bool completed = true;
    bool has_looked = false;
    enum truth truth;
    for (;;) {
        truth = judge(runner, step);
        has_looked |= truth != TRUTH_UNKNOWN;
        bool is_blind = truth == TRUTH_UNKNOWN && may_have_a_game(device);
        if (is_blind) {
            has_looked = false;
        }
        if (is_blind || truth == TRUTH_HOLDS || !completed ||
            device_now(device) >= start + step->duration) {
            break;
        }
        completed = device_step(device, start + step->duration);
    }
    if (!runner_check_device(runner, completed)) {
        return false;
    }
    if (truth != TRUTH_HOLDS) {
        return has_looked || fail_for_want_of_a_game(runner);
    }
    runner->failure.condition = &step->condition;
    runner->failure.forbidden = true;
    return runner_fail_after(runner, "what must never hold came true", device_now(device) - start,
                             "");
}
