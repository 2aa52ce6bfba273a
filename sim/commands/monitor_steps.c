#include "monitor_steps.h"

#include "failure_text.h"
#include "file_check.h"
#include "state_json.h"

#include <string.h>

// NULL if it is no step. The caller frees the script whatever the outcome.
static const struct step *read_step(struct script *script, const char *json,
                                    struct text_buffer *answer)
{
    struct problem problem;
    if (!script_parse_step(script, "monitor", 1, json, strlen(json), &problem) ||
        !file_check_script(script, &problem)) {
        text_append_format(answer, "%s\n", problem.text);
        return NULL;
    }
    return script->files->steps;
}

static bool only_looks(const struct step *step)
{
    return step->at == STEP_UNSET &&
           (step->verb == VERB_EXPECT || step->verb == VERB_PRINT || step->verb == VERB_SCREENSHOT);
}

enum step_timing monitor_check_step(const char *json, struct text_buffer *answer)
{
    struct script script = {0};
    const struct step *step = read_step(&script, json, answer);
    enum step_timing timing = STEP_REFUSED;
    if (step != NULL) {
        timing = only_looks(step) ? STEP_ONLY_LOOKS : STEP_ACTS;
    }
    script_free(&script);
    return timing;
}

static void append_outcome(struct text_buffer *answer, const struct runner *runner,
                           const struct step *step)
{
    if (runner->failure.status != STATUS_PASSED) {
        failure_append_headline(answer, runner);
        text_append_char(answer, '\n');
        failure_append_reasons(answer, runner, NULL);
    } else if (step->verb == VERB_PRINT) {
        struct device_state state;
        device_read_state(runner->device, &state);
        state_json_open_line(answer, &state);
        text_append(answer, "}\n");
    } else if (only_looks(step)) {
        text_append(answer, "The step has passed.\n");
    }
}

bool monitor_run_step(struct device *device, const char *json, struct text_buffer *answer)
{
    struct script script = {0};
    struct runner runner = {.device = device, .quiet = true};
    const struct step *step = read_step(&script, json, answer);
    bool passed = step != NULL && runner_run(&runner, step, 1);
    if (step != NULL) {
        append_outcome(answer, &runner, step);
    }
    game_record_free(&runner.record);
    script_free(&script);
    return passed;
}
