#include "run_command.h"

#include "allocation.h"
#include "batch.h"
#include "cut_trial.h"
#include "junit.h"
#include "overwrites.h"
#include "report.h"
#include "run_request.h"
#include "script_run.h"
#include "step_lines.h"

#include <stdlib.h>

struct run {
    struct request request;
    struct batch batch;
    struct firmware *firmware;
    struct run_display window; // with no context if there is none
    struct debug_tools *tools;
    const char *script_path; // of the one that is running
};

static bool attach_window(void *window, struct device *device, const struct board_setup *setup,
                          const struct firmware *firmware, struct backup_file *backup,
                          struct problem *problem)
{
    return window_attach(window, device, setup, firmware, backup, problem);
}

static void show_step_in_window(void *window, const char *text)
{
    window_show_step(window, text);
}

static enum exit_status hand_window_over(void *window)
{
    return window_hand_over(window, NULL);
}

static void detach_window(void *window)
{
    window_detach(window);
}

static void attach_tools(void *context, struct device *device)
{
    struct run *run = context;
    debug_tools_attach(run->tools, device, run->script_path, run->window.context);
}

static void detach_tools(void *run, struct result *result)
{
    debug_tools_detach(((struct run *)run)->tools, result);
}

static void collect_result(void *run, struct result *result)
{
    debug_tools_collect(((struct run *)run)->tools, result);
}

static void run_script(void *context, struct result *result)
{
    struct run *run = context;
    run->script_path = result_text(result, RESULT_PATH);
    struct harness_options *options = &run->request.harness;
    if (run->request.sweep) {
        options->sweep_jobs = run->batch.has_several && run->batch.jobs > 1 ? 1 : run->request.jobs;
    }
    if (options->trace != NULL && run->batch.has_several) {
        trace_name_script(options->trace, result_text(result, RESULT_PATH));
    }
    if (run->request.reads_standard_input) {
        step_lines_run(options, result);
    } else {
        script_run(options, result);
    }
}

static bool open_shared(struct run *run, struct problem *problem)
{
    const struct request *request = &run->request;
    struct harness_options *options = &run->request.harness;
    if (run->batch.count > 1 && (options->until > 0 || options->record_path != NULL)) {
        return FAIL(problem, "--until and --record take one script, not %zu", run->batch.count);
    }
    if (run->batch.count > 1 &&
        (request->debug.gdb_port != NULL || request->debug.vcd_path != NULL)) {
        return FAIL(problem, "--gdb and --vcd take one script, not %zu", run->batch.count);
    }
    if (!image_request_load(&request->image, &run->firmware, problem)) {
        return false;
    }
    options->firmware = run->firmware;
    run->tools = debug_tools_open(&request->debug, run->firmware, problem);
    if (run->tools == NULL) {
        return false;
    }
    options->tools = (struct run_tools){run, attach_tools, detach_tools};
    if (request->wants_window) {
        run->window = (struct run_display){window_open(&request->window, problem), attach_window,
                                           show_step_in_window, hand_window_over, detach_window};
        if (run->window.context == NULL) {
            return false;
        }
        options->display = &run->window;
    }
    if (request->trace_path != NULL) {
        options->trace = trace_open(request->trace_path, problem);
    }
    return request->trace_path == NULL || options->trace != NULL;
}

static void close_shared(struct run *run)
{
    trace_close(run->request.harness.trace);
    if (run->window.context != NULL) {
        window_close(run->window.context);
    }
    firmware_free(run->firmware);
}

static void share_out_jobs(struct run *run)
{
    const struct harness_options *options = &run->request.harness;
    bool share_files = options->trace != NULL || options->backup_path != NULL || options->update ||
                       run->request.debug.serial_path != NULL;
    run->batch.jobs = share_files ? 1 : run->request.jobs;
    // A single script stays where a debugger finds it, unless a report must outlive its crash.
    bool reports = run->request.junit_path != NULL || run->request.report_folder != NULL;
    run->batch.in_this_process = (run->batch.count == 1 && !reports) || options->only_check ||
                                 options->display != NULL || run->request.reads_standard_input ||
                                 run->request.debug.gdb_port != NULL;
}

// In a worker this does not return.
static void run_batch(struct run *run)
{
    const struct task_kind kinds[] = {{batch_work, &run->batch}, {cut_trial_work, run->firmware}};
    share_out_jobs(run);
    workers_offer(kinds, COUNT_OF(kinds));
    batch_run(&run->batch);
}

static bool write_report(const struct batch *batch, const char *path,
                         bool (*write)(const char *, const struct result *, size_t,
                                       struct problem *))
{
    struct problem problem;
    bool written = path == NULL || write(path, batch->results, batch->count, &problem);
    if (!written) {
        problem_print(&problem);
    }
    return written;
}

static bool check_outputs(const struct run *run, struct problem *problem)
{
    const struct request *request = &run->request;
    char *page = request->report_folder != NULL ? report_page_path(request->report_folder) : NULL;
    const struct named_file files[] = {
        {"--trace", request->trace_path, .kind = KIND_TRACE},
        {"--junit", request->junit_path, .kind = KIND_JUNIT},
        {"--report", page, .kind = KIND_REPORT},
        {"--record", request->harness.record_path, .kind = KIND_RECORDING},
        {"--watch", request->window.watch_path, .kind = KIND_WATCH},
        {"--backup", request->harness.backup_path, .kind = KIND_BACKUP},
        IMAGE_FILES(&request->image),
        DEBUG_FILES(&request->debug),
    };
    bool safe = overwrites_check(files, COUNT_OF(files), &run->batch, problem);
    free(page);
    return safe;
}

static enum exit_status run_all(struct run *run)
{
    struct problem problem;
    batch_find_scripts(&run->batch, &run->request.operands);
    if (!check_outputs(run, &problem)) {
        problem_print(&problem);
        return STATUS_BAD_INPUT;
    }
    if (open_shared(run, &problem)) {
        run_batch(run);
    } else {
        problem_print(&problem);
        for (size_t i = 0; i < run->batch.count; i++) {
            result_fail(&run->batch.results[i], STATUS_BAD_INPUT, &problem);
        }
    }
    enum exit_status status = batch_status(&run->batch);
    bool written = write_report(&run->batch, run->request.junit_path, junit_write);
    written &= write_report(&run->batch, run->request.report_folder, report_write);
    written &= debug_tools_close(run->tools);
    return written || status > STATUS_BAD_INPUT ? status : STATUS_BAD_INPUT;
}

// A worker only needs what every script needs.
static enum exit_status run_as_worker(struct run *run)
{
    struct problem problem;
    run->request.wants_window = false;
    run->request.debug.gdb_port = NULL;
    if (open_shared(run, &problem)) {
        run_batch(run);
    }
    problem_print(&problem);
    return STATUS_BAD_INPUT;
}

int run_command(int argc, char **argv)
{
    struct run run = {
        .batch = {.run_script = run_script, .collect = collect_result, .context = &run}};
    int status;
    if (request_parse(&run.request, argc, argv, &status)) {
        status = workers_is_getting_ready() ? run_as_worker(&run) : run_all(&run);
        close_shared(&run);
        batch_free(&run.batch);
    }
    free(run.request.operands.words);
    return status;
}
