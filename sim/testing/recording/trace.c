#include "trace.h"

#include "allocation.h"
#include "encoding.h"
#include "input_json.h"
#include "json_writer.h"
#include "output.h"
#include "state_json.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct trace {
    char *path;
    FILE *file;
    int error; // the first errno, or 0
    struct device *device;
    struct device_observer observer;
    struct device_state last;
    struct text_buffer line;
};

static void note_error(struct trace *trace, bool succeeded)
{
    if (!succeeded && trace->error == 0) {
        trace->error = errno;
    }
}

static void finish_line(struct trace *trace)
{
    note_error(trace, fprintf(trace->file, "%s}\n", trace->line.bytes) > 0);
    text_truncate(&trace->line, 0);
}

static void trace_input(void *context, const struct device *device, const struct board_input *input)
{
    struct trace *trace = context;
    state_json_open(&trace->line, device_now(device));
    input_json_write(&trace->line, input);
    finish_line(trace);
}

static void trace_change(void *context, const struct device *device)
{
    struct trace *trace = context;
    struct device_state state;
    device_read_state(device, &state);
    for (enum state_member member = 0; member < STATE_MEMBER_COUNT; member++) {
        if (state_member_differs(&state, &trace->last, member)) {
            if (trace->line.length == 0) {
                state_json_open(&trace->line, state.time);
            }
            state_json_write_member(&trace->line, &state, member);
        }
    }
    if (trace->line.length > 0) {
        finish_line(trace);
    }
    trace->last = state;
}

struct trace *trace_open(const char *path, struct problem *problem)
{
    FILE *file = output_open(path, KIND_TRACE, problem);
    if (file == NULL) {
        return NULL;
    }
    struct trace *trace = allocate_zeroed(1, sizeof *trace);
    trace->path = allocate_text(path);
    trace->file = file;
    trace->observer = (struct device_observer){
        .context = trace, .before_input = trace_input, .after_change = trace_change};
    return trace;
}

void trace_follow(struct trace *trace, struct device *device)
{
    if (trace->device != NULL) {
        device_remove_observer(trace->device, &trace->observer);
    }
    trace->device = device;
    if (device != NULL) {
        device_add_observer(device, &trace->observer);
        device_read_state(device, &trace->last);
        state_json_open_line(&trace->line, &trace->last);
        finish_line(trace);
    }
    note_error(trace, fflush(trace->file) == 0);
}

void trace_name_script(struct trace *trace, const char *path)
{
    state_json_open(&trace->line, 0);
    json_write_text(&trace->line, "script", path);
    encoding_mend(trace->line.bytes, trace->line.length);
    finish_line(trace);
}

bool trace_is_whole(struct trace *trace, struct problem *problem)
{
    note_error(trace, fflush(trace->file) == 0);
    return trace->error == 0 ||
           FAIL(problem, "cannot write the trace: %s: %s", trace->path, strerror(trace->error));
}

void trace_close(struct trace *trace)
{
    if (trace == NULL) {
        return;
    }
    trace_follow(trace, NULL);
    output_close(trace->file, trace->path);
    text_free(&trace->line);
    free(trace->path);
    free(trace);
}
