#include "failure_text.h"

#include "backtrace.h"
#include "diagnosis.h"
#include "duration.h"
#include "json_writer.h"

#include <string.h>

#define INDENT "    "
#define GAP "    "
#define FRAME_LINE "+--------------------+"
#define OPEN_ROW "····················"
#define MOST_CHECKS_EXPLAINED 20

struct device_state failure_state(const struct runner *runner)
{
    struct device_state state;
    device_read_state(runner->device, &state);
    return runner->failure.state != NULL ? *runner->failure.state : state;
}

void failure_append_headline(struct text_buffer *text, const struct runner *runner)
{
    if (runner->depth > 0) {
        const struct step *step = runner->steps[runner->depth - 1];
        text_append_format(text, "%s:%u: step %u, ", step->file->path, script_line_of(step),
                           step->number);
    }
    int64_t now = failure_state(runner).time;
    text_append(text, "at ");
    duration_append_clock(text, now);
    text_append_format(text, " (%lld ms): %s", (long long)(now / MILLISECOND),
                       runner->failure.cause.text);
    diagnosis_append_brief(text, runner->device, symbols_of(runner->device));
}

// --- Reasons

static void append_wanted(struct text_buffer *text, const struct check *check)
{
    if (check->kind == CHECK_FLAG) {
        json_write_flag(text, NULL, cJSON_IsTrue(check->wanted));
    } else if (check->kind == CHECK_NUMBER) {
        json_write_whole(text, NULL, (uint64_t)check->wanted->valuedouble);
    } else {
        json_write_text(text, NULL, check->wanted->valuestring);
    }
}

static void explain_check(struct text_buffer *text, const struct check *check,
                          const struct device_state *state)
{
    if (check->kind == CHECK_SHOWN || check->kind == CHECK_NOT_SHOWN) {
        bool missing = check->kind == CHECK_SHOWN;
        text_append(text, missing ? INDENT "screen: no row has " : INDENT "not_screen: a row has ");
        append_wanted(text, check);
    } else if (check_is_blind(check, state)) {
        text_append_format(text, INDENT "%s: not known", check->wanted->string);
    } else if (check->kind == CHECK_ROW) {
        text_append_format(text, INDENT "row%d: expected ", check->part + 1);
        append_wanted(text, check);
        text_append(text, ", actual ");
        json_write_text(text, NULL, state->lcd[check->part]);
    } else {
        text_append_format(text, INDENT "%s: expected %s", check->wanted->string,
                           check->kind == CHECK_NOT_FEN ? "anything but " : "");
        append_wanted(text, check);
        text_append(text, ", actual ");
        state_json_write_value(text, state, check->part);
    }
    text_append_char(text, '\n');
}

static void explain_condition(struct text_buffer *text, const struct runner *runner)
{
    const struct failure *failure = &runner->failure;
    const struct condition *condition =
        failure->wrong != NULL ? failure->wrong : failure->condition;
    struct device_state state = failure_state(runner);
    int explained = 0;
    for (size_t i = 0; i < condition->count && explained < MOST_CHECKS_EXPLAINED; i++) {
        if (!check_holds(&condition->checks[i], &state)) {
            explain_check(text, &condition->checks[i], &state);
            explained++;
        }
    }
}

void failure_append_reasons(struct text_buffer *text, const struct runner *runner,
                            const char *firmware)
{
    for (size_t depth = runner->depth; depth > 0; depth--) {
        const struct step *step = runner->steps[depth - 1];
        text_append(text, INDENT);
        if (depth == runner->depth) {
            script_append_step(text, step);
        } else {
            text_append_format(text, "included from %s:%u, step %u", step->file->path,
                               script_line_of(step), step->number);
        }
        text_append_char(text, '\n');
    }
    if (runner->failure.condition != NULL) {
        explain_condition(text, runner);
    }
    if (runner->failure.advice != NULL) {
        text_append_format(text, INDENT "%s\n", runner->failure.advice);
    }
    backtrace_append(text, device_call_stack(runner->device), INDENT);
    if (runner->failure.status != STATUS_BAD_INPUT) {
        bool waited = runner->depth > 0 && runner->steps[runner->depth - 1]->verb == VERB_WAIT_FOR;
        diagnosis_append(text, runner->device, symbols_of(runner->device), waited, INDENT);
    }
    const char *running = device_firmware_name(runner->device);
    if (firmware != NULL && strcmp(firmware, running) != 0) {
        text_append(text, INDENT "The firmware has changed: this was recorded with ");
        json_write_text(text, NULL, firmware);
        text_append_format(text, " and is run on \"%s\".\n", running);
    }
}

// --- Screens

static void append_marks(struct text_buffer *text, uint32_t differences, int screens)
{
    size_t start = text->length;
    for (int side = 0; side < screens; side++) {
        text_append(text, side == 0 ? INDENT " " : " " GAP " ");
        for (int column = 0; column < LCD_COLUMNS; column++) {
            text_append_char(text, differences >> column & 1 ? '^' : ' ');
        }
    }
    text_truncate(text, (size_t)(strrchr(text->bytes + start, '^') + 1 - text->bytes));
    text_append_char(text, '\n');
}

static void append_side_by_side(struct text_buffer *text, const struct screen_diff *diff,
                                const struct device_state *state)
{
    text_append_format(text, INDENT " %-*s " GAP " actual\n", LCD_COLUMNS, "expected");
    text_append(text, INDENT FRAME_LINE GAP FRAME_LINE "\n");
    for (int row = 0; row < LCD_ROWS; row++) {
        text_append_format(text, INDENT "|%s|" GAP "|%s|\n",
                           diff->expected[row][0] != '\0' ? diff->expected[row] : OPEN_ROW,
                           state->lcd[row]);
        if (diff->differences[row] != 0) {
            append_marks(text, diff->differences[row], 2);
        }
    }
    text_append(text, INDENT FRAME_LINE GAP FRAME_LINE "\n");
}

void failure_make_diff(const struct runner *runner, struct screen_diff *diff)
{
    struct device_state state = failure_state(runner);
    screen_diff_make(runner->failure.condition, runner->failure.forbidden, &state, diff);
    const struct condition *wrong = runner->failure.wrong;
    for (int row = 0; wrong != NULL && row < LCD_ROWS; row++) {
        if (condition_find(wrong, CHECK_ROW, row) == NULL) {
            diff->differences[row] = 0; // its clock has run on
        }
    }
}

void failure_append_screens(struct text_buffer *text, const struct runner *runner)
{
    struct device_state state = failure_state(runner);
    struct screen_diff diff;
    failure_make_diff(runner, &diff);
    if (diff.expects_text) {
        append_side_by_side(text, &diff, &state);
        return;
    }
    text_append_format(text, INDENT " actual%s\n" INDENT FRAME_LINE "\n",
                       state.powered ? "" : " (no power)");
    for (int row = 0; row < LCD_ROWS; row++) {
        text_append_format(text, INDENT "|%s|\n", state.lcd[row]);
        if (diff.differences[row] != 0) {
            append_marks(text, diff.differences[row], 1);
        }
    }
    text_append(text, INDENT FRAME_LINE "\n");
}
