#include "debug_tools.h"

#include "coverage.h"
#include "monitor_steps.h"
#include "options.h"
#include "output.h"
#include "profiler.h"
#include "serial_log.h"
#include "stack_counts.h"
#include "waveform.h"
#include "window.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct debug_tools {
    const struct debug_request *request;
    const struct image_symbols *symbols;
    struct connection *connection; // until a server takes it over
    FILE *serial_file, *vcd_file;
    struct coverage *coverage;
    struct stack_counts stacks;
    bool has_measured;

    // For the attached device.
    struct gdb_server *server;
    struct serial_log serial_log;
    struct waveform *waveform;
    struct profiler *profiler;
};

// --- Opening and closing

static bool check_firmware(const struct debug_request *request, const struct firmware *firmware,
                           struct problem *problem)
{
    const struct {
        const char *name, *value;
    } options[] = {{"--gdb", request->gdb_port},
                   {"--coverage", request->coverage_path},
                   {"--flame", request->flame_path},
                   {"--vcd", request->vcd_path}};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        if (options[i].value != NULL && firmware_image(firmware) == NULL) {
            return FAIL(problem, "%s needs --image", options[i].name);
        }
    }
    return request->flame_path == NULL || image_names_functions(firmware_symbols(firmware)) ||
           FAIL(problem,
                "--flame needs the functions of an ELF file: name one with --image or --symbols");
}

static bool open_coverage(struct debug_tools *tools, struct problem *problem)
{
    bool is_wanted = tools->request->coverage_path != NULL;
    tools->coverage = is_wanted ? coverage_create(tools->symbols, problem) : NULL;
    return !is_wanted || tools->coverage != NULL;
}

static bool open_connection(struct debug_tools *tools, struct problem *problem)
{
    const char *text = tools->request->gdb_port;
    uint32_t port = 0;
    if (text == NULL) {
        return true;
    }
    if (strcmp(text, "-") == 0) {
        tools->connection = connection_take_standard_streams();
    } else if (options_parse_number(text, 0, UINT16_MAX, &port)) {
        tools->connection = connection_listen((uint16_t)port, problem);
    } else {
        problem_set(problem, "--gdb takes a port from 0 to %d, or '-', not '%s'", UINT16_MAX, text);
    }
    return tools->connection != NULL;
}

static bool open_file(FILE **file, const char *path, enum file_kind kind, struct problem *problem)
{
    *file = path != NULL ? output_open(path, kind, problem) : NULL;
    return path == NULL || *file != NULL;
}

struct debug_tools *debug_tools_open(const struct debug_request *request,
                                     const struct firmware *firmware, struct problem *problem)
{
    struct debug_tools *tools = allocate_zeroed(1, sizeof *tools);
    tools->request = request;
    tools->symbols = firmware_symbols(firmware);
    if (!check_firmware(request, firmware, problem) || !open_coverage(tools, problem) ||
        !open_connection(tools, problem) ||
        !open_file(&tools->serial_file, request->serial_path, KIND_SERIAL_LOG, problem) ||
        !open_file(&tools->vcd_file, request->vcd_path, KIND_WAVEFORM, problem)) {
        debug_tools_close(tools);
        return NULL;
    }
    return tools;
}

static bool write_stacks(const struct debug_tools *tools, const char *path, struct problem *problem)
{
    struct text_buffer text = {0};
    stack_counts_append_text(&tools->stacks, &text);
    bool written = output_write(path, KIND_STACKS, text_string(&text), text.length, problem);
    text_free(&text);
    return written;
}

// If no script has run, the files of an earlier run stay.
static bool write_totals(const struct debug_tools *tools)
{
    const struct debug_request *request = tools->request;
    struct problem problem;
    bool written = true;
    if (tools->has_measured && tools->coverage != NULL &&
        !coverage_write(tools->coverage, request->coverage_path, &problem)) {
        problem_print(&problem);
        written = false;
    }
    if (tools->has_measured && request->flame_path != NULL &&
        !write_stacks(tools, request->flame_path, &problem)) {
        problem_print(&problem);
        written = false;
    }
    return written;
}

bool debug_tools_close(struct debug_tools *tools)
{
    if (tools == NULL) {
        return true;
    }
    bool written = write_totals(tools);
    if (tools->connection != NULL) {
        connection_close(tools->connection);
    }
    if (tools->serial_file != NULL) {
        output_close(tools->serial_file, tools->request->serial_path);
    }
    if (tools->vcd_file != NULL) {
        output_close(tools->vcd_file, tools->request->vcd_path);
    }
    coverage_destroy(tools->coverage);
    stack_counts_free(&tools->stacks);
    free(tools);
    return written;
}

// --- For each device

static bool keep_window_alive(void *window)
{
    return window_stand_still(window);
}

void debug_tools_attach(struct debug_tools *tools, struct device *device, const char *run_name,
                        struct window *window)
{
    if (tools->serial_file != NULL) {
        serial_log_begin(&tools->serial_log, device, tools->serial_file, run_name);
    }
    if (tools->vcd_file != NULL) {
        tools->waveform = waveform_begin(device, tools->vcd_file);
    }
    if (tools->request->flame_path != NULL) {
        tools->profiler = profiler_begin(device, tools->symbols);
    }
    if (tools->coverage != NULL) {
        coverage_follow(tools->coverage, device);
    }
    if (tools->connection != NULL) {
        struct gdb_host host = {monitor_check_step, monitor_run_step,
                                window != NULL ? keep_window_alive : NULL, window,
                                .may_kill = window == NULL};
        tools->server = gdb_server_create(tools->connection, device, tools->symbols, host);
        tools->connection = NULL;
    }
}

static void finish_debugging(struct gdb_server *server, const struct result *result)
{
    struct text_buffer failure = {0};
    if (result->texts[RESULT_HEADLINE].length > 0) {
        text_append_format(&failure, "%s\n%s%s", result_text(result, RESULT_HEADLINE),
                           result_text(result, RESULT_REASONS),
                           result_text(result, RESULT_SCREENS));
    }
    gdb_server_finish(server, result->status, failure.bytes);
    text_free(&failure);
}

static void check_written(FILE *file, const char *path, struct result *result)
{
    if (fflush(file) != 0 || ferror(file)) {
        struct problem problem;
        problem_set(&problem, "cannot write %s: %s", path, strerror(errno));
        result_fail(result, STATUS_BAD_INPUT, &problem);
    }
}

void debug_tools_detach(struct debug_tools *tools, struct result *result)
{
    if (tools->server != NULL) {
        finish_debugging(tools->server, result);
        tools->server = NULL;
    }
    if (tools->coverage != NULL) {
        coverage_take_counts(tools->coverage, &result->texts[RESULT_COVERAGE]);
    }
    if (tools->request->flame_path != NULL) {
        profiler_end(tools->profiler, &result->texts[RESULT_STACKS]);
    }
    if (tools->vcd_file != NULL) {
        waveform_end(tools->waveform);
        check_written(tools->vcd_file, tools->request->vcd_path, result);
    }
    if (tools->serial_file != NULL) {
        serial_log_end(&tools->serial_log);
        check_written(tools->serial_file, tools->request->serial_path, result);
    }
}

void debug_tools_collect(struct debug_tools *tools, struct result *result)
{
    struct text_buffer *counts = &result->texts[RESULT_COVERAGE];
    struct text_buffer *stacks = &result->texts[RESULT_STACKS];
    tools->has_measured |= counts->length > 0 || stacks->length > 0;
    coverage_add_counts(tools->coverage, counts);
    stack_counts_add_text(&tools->stacks, text_string(stacks));
    text_free(counts);
    text_free(stacks);
}
