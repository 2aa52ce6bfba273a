#include "tidy.h"

#include "failure_text.h"
#include "flow.h"
#include "output.h"
#include "profile.h"
#include "script_writer.h"

#include <stdlib.h>
#include <string.h>

// A flow leaves out lighter checks until it has less than this share of the recording's steps.
#define SHARE_OF_STEPS 10
#define STEPS_ALWAYS_ALLOWED 16

#define LONGEST_START MINUTE

struct tidying {
    const struct tidy_job *job;
    const struct script_file *recording;
    const struct screen_forms *forms;
    struct script_opening opening;
    struct gestures gestures;
};

// Learns which profile reads the firmware, and whether the recording began factory-fresh.
static void start_once(struct tidying *tidying)
{
    const struct setup *setup = &tidying->recording->setup;
    struct board_setup fresh = {.seed = setup->seed, .power = POWER_BATTERY};
    struct device *device = firmware_create_device(tidying->job->firmware, &fresh);
    const struct backup_contents *contents = &device_board(device)->backup.contents;
    bool needs_backup =
        setup->has_backup && memcmp(contents, &setup->backup, sizeof *contents) != 0;
    device_run_until_ready(device, LONGEST_START);
    tidying->forms = situation_of(device)->profile->screen_forms;
    device_destroy(device);
    tidying->opening = (struct script_opening){
        .name = tidying->job->name,
        .board = {setup->seed, setup->power, needs_backup ? &setup->backup : NULL,
                  setup->key_bounce},
        .invariants = setup->invariants,
    };
}

static void write_flow(const struct tidying *tidying, struct flow_timing timing,
                       struct text_buffer *flow)
{
    size_t start = flow->length;
    for (enum check_weight weight = WEIGHT_CHANGE; weight <= WEIGHT_GOAL; weight++) {
        text_truncate(flow, start);
        script_write_opening(flow, &tidying->opening);
        size_t count =
            flow_write_steps(flow, &tidying->gestures, (struct flow_style){weight, timing});
        if (count <= STEPS_ALWAYS_ALLOWED ||
            count * SHARE_OF_STEPS < tidying->recording->last_number) {
            break;
        }
    }
    text_append(flow, SCRIPT_CLOSING);
}

static enum exit_status run_flow(const struct tidy_job *job, const struct script_file *file,
                                 struct problem *problem)
{
    struct board_setup board_setup;
    struct runner runner = {
        .device = runner_create_device(&file->setup, NULL, job->firmware, &board_setup)};
    struct device_observer observer = {job->context, .pace = job->pace};
    device_add_observer(runner.device, &observer);
    if (!runner_run(&runner, file->steps, file->step_count)) {
        struct text_buffer headline = {0};
        failure_append_headline(&headline, &runner);
        problem_set(problem, "the tidy flow does not pass, though the recording may: %s",
                    headline.bytes);
        text_free(&headline);
    }
    device_destroy(runner.device);
    return runner.failure.status;
}

static enum exit_status try_flow(const struct tidy_job *job, const struct text_buffer *flow,
                                 struct problem *problem)
{
    struct script script = {0};
    enum exit_status status = script_parse(&script, "flow", flow->bytes, flow->length, problem)
                                  ? run_flow(job, script.files, problem)
                                  : STATUS_BAD_INPUT;
    script_free(&script);
    return status;
}

// The flow without times is kept if none with times does better.
static enum exit_status write_a_flow_that_passes(const struct tidying *tidying,
                                                 struct text_buffer *flow, struct problem *problem)
{
    static const struct flow_timing timings[] = {
        {MILLISECOND, false}, {MILLISECOND, true}, {MICROSECOND, true}};
    struct text_buffer best = {0};
    write_flow(tidying, (struct flow_timing){0}, &best);
    enum exit_status status = try_flow(tidying->job, &best, problem);
    for (size_t i = 0; i < COUNT_OF(timings) && status == STATUS_CHECK_FAILED; i++) {
        struct text_buffer timed = {0};
        write_flow(tidying, timings[i], &timed);
        if (try_flow(tidying->job, &timed, &(struct problem){""}) == STATUS_PASSED) {
            text_truncate(&best, 0);
            text_append(&best, timed.bytes);
            status = STATUS_PASSED;
        }
        text_free(&timed);
    }
    text_append(flow, status != STATUS_BAD_INPUT ? best.bytes : "");
    text_free(&best);
    return status;
}

enum exit_status tidy_recording(const struct tidy_job *job, const struct script_file *recording,
                                struct text_buffer *flow, struct problem *problem)
{
    struct tidying tidying = {.job = job, .recording = recording};
    start_once(&tidying);
    enum exit_status status = gestures_read(&tidying.gestures, recording, tidying.forms, problem)
                                  ? write_a_flow_that_passes(&tidying, flow, problem)
                                  : STATUS_BAD_INPUT;
    free(tidying.gestures.list);
    return status;
}

bool tidy_save(const struct tidy_job *job, const struct recorder *recorder, const char *path,
               struct problem *problem)
{
    struct text_buffer text = {0};
    struct text_buffer flow = {0};
    struct script script = {0};
    recorder_append_text(recorder, &text);
    enum exit_status status = script_parse(&script, "recording", text.bytes, text.length, problem)
                                  ? tidy_recording(job, script.files, &flow, problem)
                                  : STATUS_BAD_INPUT;
    // A flow may have been edited since, so it replaces no more than a recording would.
    bool saved = (status == STATUS_PASSED || status == STATUS_BROKEN) &&
                 output_write(path, KIND_RECORDING, flow.bytes, flow.length, problem);
    script_free(&script);
    text_free(&flow);
    text_free(&text);
    return saved;
}
