#include "script_run.h"

#include "check_verbs.h"
#include "failure_text.h"
#include "file_check.h"

static void explain_failure(const struct runner *runner, const struct script_file *file,
                            struct result *result)
{
    result->status = runner->failure.status;
    failure_append_headline(&result->texts[RESULT_HEADLINE], runner);
    failure_append_reasons(&result->texts[RESULT_REASONS], runner, file->firmware);
    failure_append_screens(&result->texts[RESULT_SCREENS], runner);
}

// Only after a run that reached its end: a script that went astray would teach wrong values.
static void write_updates(struct updates *updates, struct result *result)
{
    size_t changed;
    struct problem problem;
    if (!updates_write(updates, &changed, &problem)) {
        result_fail(result, STATUS_BAD_INPUT, &problem);
    } else if (changed > 0) {
        text_append_format(&result->texts[RESULT_NOTE], "updated %zu expected value%s\n", changed,
                           changed == 1 ? "" : "s");
    }
}

static void list_steered_moves(const struct replay *replay, struct result *result)
{
    if (replay->steered_count > 0) {
        text_append_format(
            &result->texts[RESULT_NOTE], "steered back after %zu different computer move%s:\n%s",
            replay->steered_count, replay->steered_count == 1 ? "" : "s", replay->steered.bytes);
    }
}

static void hand_over(struct harness *harness, struct result *result)
{
    if (harness->runner.invariants != NULL) {
        device_remove_observer(harness->runner.device, &harness->invariants.observer);
    }
    const struct run_display *display = harness->options->display;
    enum exit_status status = display->hand_over(display->context);
    if (status != STATUS_PASSED) {
        result_fail(result, status, &(struct problem){"the device failed after the hand-over"});
    }
}

static void run_loaded(const struct harness_options *options, const struct script_file *file,
                       struct result *result)
{
    struct harness harness;
    harness_begin(&harness, options, &file->setup);
    bool passed = runner_run(&harness.runner, file->steps,
                             options->until > 0 ? script_count_through(file, options->until)
                                                : file->step_count) &&
                  check_replayed_scores(&harness.runner);
    list_steered_moves(&harness.replay, result);
    if (passed) {
        write_updates(&harness.updates, result);
    } else {
        explain_failure(&harness.runner, file, result);
    }
    if (harness.filmstrip != NULL) {
        struct screen_diff diff;
        struct device_state state = failure_state(&harness.runner);
        failure_make_diff(&harness.runner, &diff);
        filmstrip_append_html(harness.filmstrip, &result->texts[RESULT_PICTURES],
                              passed ? NULL : &diff, &state);
    }
    if (passed && options->until > 0) {
        hand_over(&harness, result);
    }
    harness_end(&harness, result);
}

static bool load(struct script *script, const char *path, uint32_t until, struct problem *problem)
{
    return script_load(script, path, problem) && file_check_script(script, problem) &&
           (until <= script->files->last_number ||
            FAIL(problem, "%s: --until %u, but the last step is %u", path, until,
                 script->files->last_number));
}

void script_run(const struct harness_options *options, struct result *result)
{
    struct script script = {0};
    struct problem problem;
    if (!load(&script, result_text(result, RESULT_PATH), options->until, &problem)) {
        result_fail(result, STATUS_BAD_INPUT, &problem);
    } else if (!options->only_check) {
        run_loaded(options, script.files, result);
    }
    if (script.files->name != NULL) {
        text_append(&result->texts[RESULT_NAME], script.files->name);
    }
    script_free(&script);
}
