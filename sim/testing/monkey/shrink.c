#include "shrink.h"

#include "allocation.h"
#include "output.h"
#include "packet.h"
#include "script_writer.h"

#include <stdlib.h>
#include <string.h>

// In actions run, so that the outcome does not depend on the host. Each try costs some more, and
// a stall much more, since it takes seconds to notice.
#define BUDGET 200000
#define COST_OF_A_TRY 100
#define COST_OF_A_STALL 10000

struct attempt {
    const struct actions *actions;
    const struct finding *wanted;
    char **lines;
    size_t count; // afterwards, how many of them ran
    bool breaks;
    long budget;
};

static size_t count_lines(const char *text)
{
    size_t count = 0;
    for (; *text != '\0'; text++) {
        count += *text == '\n';
    }
    return count;
}

void actions_read(struct actions *actions, struct round_setup setup, const char *printed)
{
    actions_free(actions);
    actions->setup = setup;
    actions->text = allocate_text(printed);
    actions->count = count_lines(printed);
    actions->lines = allocate_zeroed(actions->count + 1, sizeof *actions->lines);
    char *rest = actions->text;
    for (size_t i = 0; i < actions->count; i++) {
        actions->lines[i] = rest;
        rest += strcspn(rest, "\n");
        *rest++ = '\0';
    }
}

void actions_free(struct actions *actions)
{
    free(actions->text);
    free(actions->lines);
    *actions = (struct actions){0};
}

bool actions_write(const struct actions *actions, const char *name, const char *path,
                   struct problem *problem)
{
    struct text_buffer json = {0};
    script_write_opening(&json, &(struct script_opening){
                                    name, .board = {actions->setup.seed, .power = POWER_BATTERY},
                                    .invariants = true});
    for (size_t i = 0; i < actions->count; i++) {
        script_write_step_line(&json, i == 0);
        text_append(&json, actions->lines[i]);
    }
    text_append(&json, SCRIPT_CLOSING);
    bool written = output_write(path, KIND_MONKEY_SCRIPT, json.bytes, json.length, problem);
    text_free(&json);
    return written;
}

// --- Shrinking

static void describe(void *context, size_t index, struct text_buffer *request)
{
    (void)index;
    const struct attempt *attempt = context;
    text_append_bytes(request, &attempt->actions->setup.seed, sizeof attempt->actions->setup.seed);
    for (size_t i = 0; i < attempt->count; i++) {
        text_append_format(request, "%s\n", attempt->lines[i]);
    }
}

void actions_replay(void *context, const struct text_buffer *request, struct text_buffer *reply)
{
    struct round_setup setup = *(const struct round_setup *)context;
    struct packet_reader reader = {request->bytes};
    packet_take(&reader, &setup.seed, sizeof setup.seed);
    struct actions actions = {0};
    actions_read(&actions, setup, reader.next);
    round_replay(setup, actions.lines, actions.count, reply);
    actions_free(&actions);
}

static bool judge(void *context, size_t index, const struct task_result *task)
{
    (void)index;
    struct attempt *attempt = context;
    struct round_report report;
    round_read_report(task, &report);
    attempt->breaks = report.finding.status == attempt->wanted->status &&
                      strcmp(report.finding.cause.text, attempt->wanted->cause.text) == 0;
    attempt->count = count_lines(text_string(&task->output));
    bool stalled =
        report.finding.stack.count > 0 && strstr(report.finding.cause.text, "stalled") != NULL;
    attempt->budget -= (long)attempt->count + (stalled ? COST_OF_A_STALL : COST_OF_A_TRY);
    return true;
}

static bool try_without(struct attempt *attempt, struct actions *actions, size_t first, size_t run)
{
    attempt->count = 0;
    for (size_t i = 0; i < actions->count; i++) {
        if (i < first || i >= first + run) {
            attempt->lines[attempt->count++] = actions->lines[i];
        }
    }
    workers_run(&(struct tasks){1, 1, actions_replay, attempt, describe, judge});
    if (attempt->breaks) {
        actions->count = attempt->count;
        memcpy(actions->lines, attempt->lines, attempt->count * sizeof *actions->lines);
    }
    return attempt->breaks;
}

// From the end backwards, since later actions depend on earlier ones. The last one always stays. So
// does the first, which sets the round up: without it, keys would be kept just to pass time.
static bool drop_runs(struct attempt *attempt, struct actions *actions, size_t run)
{
    bool dropped = false;
    for (size_t end = actions->count; end > 2 && attempt->budget > 0;) {
        size_t first = end - 2 > run ? end - 1 - run : 1;
        dropped |= try_without(attempt, actions, first, end - 1 - first);
        end = first + 1 < actions->count ? first + 1 : actions->count;
    }
    return dropped;
}

void actions_shrink(struct actions *actions, const struct finding *finding)
{
    struct attempt attempt = {.actions = actions, .wanted = finding, .budget = BUDGET};
    attempt.lines = allocate_zeroed(actions->count + 1, sizeof *attempt.lines);
    for (bool dropped = true; dropped;) {
        dropped = false;
        for (size_t run = (actions->count + 1) / 2; run > 0; run = run > 4 ? run / 2 : run - 1) {
            dropped |= drop_runs(&attempt, actions, run);
        }
    }
    free(attempt.lines);
}
