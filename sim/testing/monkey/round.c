#include "round.h"

#include "hardware_warnings.h"
#include "runner.h"

#include <stdio.h>
#include <string.h>

struct round {
    struct runner runner;
    struct invariants invariants;
    struct device_observer observer;
    struct round_report report;
    int ply;
    bool game_over;
    bool strict;
};

static void count_key(void *context, const struct device *device, const struct board_input *input)
{
    (void)device;
    struct round *round = context;
    round->report.keys += input->kind == INPUT_PRESS;
}

static void note_progress(void *context, const struct device *device)
{
    struct round *round = context;
    struct round_report *report = &round->report;
    const struct situation *situation = situation_of(device);
    screens_note(&report->screens, situation);
    bool game_over = situation_game_is_over(situation);
    report->games_ended += game_over && !round->game_over;
    report->moves += situation->game.ply == round->ply + 1;
    round->game_over = game_over;
    round->ply = situation->game.ply;
    report->longest_game = round->ply > report->longest_game ? round->ply : report->longest_game;
}

static void begin(struct round *round, struct round_setup setup)
{
    *round = (struct round){
        .observer = {round, .before_input = count_key, .after_change = note_progress},
        .strict = setup.strict,
    };
    struct device *device = firmware_create_device(
        setup.firmware, &(struct board_setup){.seed = setup.seed, .power = POWER_BATTERY});
    invariants_attach(&round->invariants, device);
    device_add_observer(device, &round->observer);
    round->runner = (struct runner){.device = device, .invariants = &round->invariants};
}

static bool act(struct round *round, const char *action)
{
    printf("%s\n", action);
    fflush(stdout);
    struct text_buffer json = {0};
    text_append_format(&json, "{\"steps\": [%s]}", action);
    struct script script = {0};
    struct runner *runner = &round->runner;
    struct finding *finding = &round->report.finding;
    if (!script_parse(&script, "monkey", json.bytes, json.length, &finding->cause)) {
        finding->status = STATUS_BROKEN;
    } else if (!runner_run(runner, script.files->steps, script.files->step_count)) {
        finding->status = runner->failure.status;
        finding->cause = runner->failure.cause;
        if (device_call_stack(runner->device) != NULL) {
            finding->stack = *device_call_stack(runner->device);
        }
    } else if (round->strict && !hardware_warnings_check(runner->device, &finding->cause)) {
        finding->status = STATUS_CHECK_FAILED;
    }
    script_free(&script);
    text_free(&json);
    return finding->status == STATUS_PASSED;
}

static void end(struct round *round, struct text_buffer *reply)
{
    device_destroy(round->runner.device);
    text_append_bytes(reply, &round->report, sizeof round->report);
}

void round_play(struct round_setup setup, struct chooser chooser, uint32_t keys,
                struct text_buffer *reply)
{
    struct round round;
    begin(&round, setup);
    struct text_buffer action = {0};
    bool sound = true;
    while (sound && round.report.keys < keys) {
        text_truncate(&action, 0);
        chooser_next_action(&chooser, round.runner.device, keys - (uint32_t)round.report.keys,
                            &action);
        sound = act(&round, action.bytes);
    }
    text_free(&action);
    end(&round, reply);
}

void round_replay(struct round_setup setup, char *const *actions, size_t count,
                  struct text_buffer *reply)
{
    struct round round;
    begin(&round, setup);
    size_t done = 0;
    while (done < count && act(&round, actions[done])) {
        done++;
    }
    end(&round, reply);
}

void round_read_report(const struct task_result *task, struct round_report *report)
{
    if (task->finished) {
        memcpy(report, task->reply.bytes, sizeof *report);
    } else {
        *report = (struct round_report){.finding.status = STATUS_BROKEN};
        problem_set(&report->finding.cause, "the simulator crashed: it %s", task->ending.text);
    }
}
