#include "runner.h"

#include "check_verbs.h"
#include "duration.h"
#include "file_verbs.h"
#include "replay.h"

#include <stdio.h>

// Far below NEVER, so that no sum of a time and a duration reaches that.
#define END_OF_TIME (10 * DURATION_LIMIT)

static bool run_steps(struct runner *runner, const struct step *steps, size_t count);

bool runner_check_device(struct runner *runner, bool completed)
{
    const char *failure = device_failure(runner->device);
    if (failure != NULL) {
        return RUNNER_FAIL(runner, STATUS_BROKEN, "%s", failure);
    }
    if (runner->invariants != NULL && runner->invariants->broken != NULL) {
        return RUNNER_FAIL(runner, STATUS_CHECK_FAILED, "%s", runner->invariants->broken);
    }
    return completed || RUNNER_FAIL(runner, STATUS_CHECK_FAILED, "stopped before the end");
}

bool runner_fail_after(struct runner *runner, const char *what, int64_t duration,
                       const char *waiting_for)
{
    struct text_buffer length = {0};
    duration_append(&length, duration);
    runner->failure.status = STATUS_CHECK_FAILED;
    problem_set(&runner->failure.cause, "%s after %s%s", what, length.bytes, waiting_for);
    text_free(&length);
    return false;
}

bool runner_fail_without_game(struct runner *runner, const char *consequence)
{
    const struct situation *situation = situation_of(runner->device);
    return RUNNER_FAIL(runner, STATUS_CHECK_FAILED, "%s, so %s%s%s",
                       situation->has_game ? "the game is known only in part" : "no game is known",
                       consequence, situation->doubt != NULL ? ": " : "",
                       situation->doubt != NULL ? situation->doubt : "");
}

bool runner_wait_until_ready(struct runner *runner)
{
    struct device *device = runner->device;
    return runner_check_device(
               runner, device_run_until_ready(device, device_now(device) + runner->timeout)) &&
           (device_is_ready(device) || runner_fail_after(runner, "timed out", runner->timeout,
                                                         " of waiting for the device to be idle"));
}

// --- Inputs

// Notes a key that meets a busy device, and a move that is not played.
static bool tap(struct runner *runner, const struct step *step, enum pad_key key)
{
    const struct situation *situation = situation_of(runner->device);
    bool is_for_a_search = key == PAD_GO || key == PAD_INFO || key == PAD_LIGHT;
    bool is_dropped = situation->screen == SCREEN_THINKING && !is_for_a_search;
    uint64_t position = situation->game.position.key;
    bool completed = device_tap(runner->device, key);
    bool is_refused = step->verb == VERB_MOVE && key == PAD_EN && situation->has_game &&
                      situation->game.position.key == position;
    if (runner->updates != NULL && runner->unheeded == NULL && (is_dropped || is_refused)) {
        runner->unheeded = step;
    }
    return runner_check_device(runner, completed);
}

static bool run_taps(struct runner *runner, const struct step *step)
{
    bool waits = step->verb == VERB_MOVE || (!step->now && step->at == STEP_UNSET);
    for (size_t i = 0; i < step->keys.count; i++) {
        if ((waits && !runner_wait_until_ready(runner)) || !tap(runner, step, step->keys.keys[i])) {
            return false;
        }
    }
    return true;
}

static void apply_inputs(struct device *device, const struct input_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        device_apply(device, &list->inputs[i]);
    }
}

static bool run_inputs(struct runner *runner, const struct step *step)
{
    if (runner->replay == NULL || replay_admit(runner->replay, step)) {
        apply_inputs(runner->device, &step->inputs);
    }
    return runner_check_device(runner, true);
}

// --- The rest

static bool run_wait(struct runner *runner, const struct step *step)
{
    int64_t end = device_now(runner->device) + step->duration;
    return runner_check_device(runner, device_run_to(runner->device, end));
}

static bool run_print(struct runner *runner, const struct step *step)
{
    (void)step;
    struct device_state state;
    device_read_state(runner->device, &state);
    struct text_buffer line = {0};
    state_json_open_line(&line, &state);
    printf("%s}\n", line.bytes);
    text_free(&line);
    return true;
}

static bool run_allow_reset(struct runner *runner, const struct step *step)
{
    if (runner->invariants != NULL) {
        invariants_allow_reset(runner->invariants, step->reset);
    }
    return true;
}

static bool run_include(struct runner *runner, const struct step *step)
{
    return run_steps(runner, step->included->steps, step->included->step_count);
}

static const struct action {
    bool (*run)(struct runner *runner, const struct step *step);
    bool only_reports;
} actions[VERB_COUNT] = {
    [VERB_KEYS] = {.run = run_taps},
    [VERB_MOVE] = {.run = run_taps},
    [VERB_PRESS] = {.run = run_inputs},
    [VERB_RELEASE] = {.run = run_inputs},
    [VERB_WAIT] = {.run = run_wait},
    [VERB_EXPECT] = {.run = run_expect},
    [VERB_WAIT_FOR] = {.run = run_wait_for},
    [VERB_NEVER] = {.run = run_never},
    [VERB_POWER] = {.run = run_inputs},
    [VERB_BATTERY] = {.run = run_inputs},
    [VERB_USB] = {.run = run_inputs},
    [VERB_CUT_POWER] = {.run = run_inputs},
    [VERB_FAULT] = {.run = run_inputs},
    [VERB_REPAIR] = {.run = run_inputs},
    [VERB_ALLOW_RESET] = {.run = run_allow_reset},
    [VERB_POSITION] = {.run = run_typing},
    [VERB_LOAD] = {.run = run_typing},
    [VERB_EXPORT] = {.run = run_export},
    [VERB_SCREENSHOT] = {.run = run_screenshot},
    [VERB_PRINT] = {run_print, .only_reports = true},
    [VERB_INCLUDE] = {.run = run_include},
};

static bool run_step(struct runner *runner, const struct step *step)
{
    if (runner->before_step != NULL) {
        runner->before_step(runner->context, step);
    }
    if (device_now(runner->device) > END_OF_TIME) {
        return RUNNER_FAIL(runner, STATUS_BAD_INPUT, "virtual time ends after %d days",
                           (int)(END_OF_TIME / DAY));
    }
    runner->has_asked_for_game = false;
    const struct action *action = &actions[step->verb];
    int64_t due = runner->replay != NULL ? replay_due_time(runner->replay, step) : step->at;
    return runner_check_device(runner, device_run_to(runner->device, due)) &&
           ((runner->quiet && action->only_reports) || action->run(runner, step));
}

// The timeout of an `include` is the default for the steps that it brings.
static bool run_steps(struct runner *runner, const struct step *steps, size_t count)
{
    int64_t usual_timeout = runner->timeout;
    for (const struct step *step = steps; step < steps + count; step++) {
        runner->steps[runner->depth++] = step;
        runner->timeout = step->timeout != STEP_UNSET ? step->timeout : usual_timeout;
        if (!run_step(runner, step)) {
            return false;
        }
        runner->depth--;
    }
    return true;
}

bool runner_run(struct runner *runner, const struct step *steps, size_t count)
{
    runner->depth = 0;
    runner->timeout = RUNNER_DEFAULT_TIMEOUT;
    runner->failure = (struct failure){.status = STATUS_PASSED};
    return count > 0 ? run_steps(runner, steps, count) : runner_check_device(runner, true);
}

// --- The setup

struct device *runner_create_device(const struct setup *setup, const struct backup_contents *backup,
                                    const struct firmware *firmware,
                                    struct board_setup *board_setup)
{
    *board_setup = (struct board_setup){
        .seed = setup->seed,
        .power = setup->inputs.count > 0 ? POWER_OFF : setup->power,
        .backup = setup->has_backup ? &setup->backup : backup,
        .key_bounce = setup->key_bounce,
    };
    return firmware_create_device(firmware, board_setup);
}

void runner_switch_on(const struct runner *runner, const struct setup *setup)
{
    if (setup->inputs.count > 0) {
        apply_inputs(runner->device, &setup->inputs);
        device_apply(runner->device, &(struct board_input){INPUT_POWER, .source = setup->power});
    }
}
