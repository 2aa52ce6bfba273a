#include "step_lines.h"

#include "failure_text.h"
#include "file_check.h"
#include "json_writer.h"

#include <stdio.h>
#include <string.h>

#define INPUT_NAME "stdin"
#define LINE_LIMIT (1 << 20)

// False at the end of the input. Of a line that is too long it keeps one byte more than the limit.
static bool read_line(struct text_buffer *line)
{
    text_truncate(line, 0);
    int character;
    while ((character = getchar()) != EOF && character != '\n') {
        if (line->length <= LINE_LIMIT) {
            text_append_char(line, (char)character);
        }
    }
    return character != EOF || line->length > 0;
}

static void describe_failure(const struct runner *runner, struct problem *problem)
{
    struct text_buffer text = {0};
    failure_append_headline(&text, runner);
    text_append_char(&text, '\n');
    failure_append_reasons(&text, runner, NULL);
    text_truncate(&text, text.length - 1);
    problem_set(problem, "%s", text.bytes);
    text_free(&text);
}

static enum exit_status run_line(struct runner *runner, const struct text_buffer *line,
                                 uint32_t number, struct problem *problem)
{
    if (strspn(text_string(line), " \t\r") == line->length) {
        return STATUS_PASSED;
    }
    if (line->length > LINE_LIMIT) {
        problem_set(problem, INPUT_NAME ":%u:1: the line is longer than the limit of %d MB", number,
                    LINE_LIMIT >> 20);
        return STATUS_BAD_INPUT;
    }
    struct script script = {0};
    enum exit_status status = STATUS_BAD_INPUT;
    if (script_parse_step(&script, INPUT_NAME, number, line->bytes, line->length, problem) &&
        file_check_script(&script, problem)) {
        if (!runner_run(runner, script.files->steps, 1)) {
            describe_failure(runner, problem);
        }
        status = runner->failure.status;
    }
    script_free(&script);
    return status;
}

// False if nobody listens any more.
static bool answer(const struct device *device, const struct problem *error)
{
    struct device_state state;
    device_read_state(device, &state);
    struct text_buffer json = {0};
    state_json_open_line(&json, &state);
    json_write_flag(&json, "ok", error == NULL);
    if (error != NULL) {
        json_write_text(&json, "error", error->text);
    }
    printf("%s}\n", json.bytes);
    text_free(&json);
    return fflush(stdout) == 0;
}

void step_lines_run(const struct harness_options *options, struct result *result)
{
    struct harness harness;
    harness_begin(&harness, options, &(struct setup){.seed = SETUP_DEFAULT_SEED});
    harness.runner.quiet = true; // the answer is the state line
    struct text_buffer line = {0};
    bool heard = true;
    for (uint32_t number = 1; heard && read_line(&line); number++) {
        struct problem problem;
        enum exit_status status = run_line(&harness.runner, &line, number, &problem);
        if (status > result->status) {
            result_fail(result, status, &problem);
        }
        heard = answer(harness.runner.device, status == STATUS_PASSED ? NULL : &problem);
    }
    text_free(&line);
    harness_end(&harness, result);
}
