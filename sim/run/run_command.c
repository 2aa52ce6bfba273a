#include "run_command.h"

#include "batch.h"
#include "dialogue.h"
#include "junit.h"
#include "report.h"

#include <stdlib.h>
#include <string.h>

#define MOST_JOBS 256

struct request {
    struct word_list operands;
    const char *trace_path, *junit_path, *report_folder, *image_path, *slice;
    uint32_t jobs;
    struct session_options session;
};

static bool reads_standard_input(const struct request *request)
{
    bool found = false;
    for (size_t i = 0; i < request->operands.count; i++) {
        found |= strcmp(request->operands.words[i], "-") == 0;
    }
    return found;
}

static bool check_request(struct request *request, struct problem *problem)
{
    const struct session_options *session = &request->session;
    if (reads_standard_input(request) && (request->operands.count > 1 || session->update ||
                                          session->only_check || request->report_folder != NULL)) {
        return FAIL(problem, "'-' goes with no other script, nor --update, --check or --report");
    }
    return request->slice == NULL ||
           slicer_parse(request->slice, &request->session.slicer, problem);
}

// --- Running

static void run_dialogue(const void *context, struct result *result)
{
    const struct request *request = context;
    dialogue_run(&request->session, result);
}

static void run_script(const void *context, struct result *result)
{
    const struct request *request = context;
    session_run_script(&request->session, result);
}

static void run_script_of_several(const void *context, struct result *result)
{
    const struct request *request = context;
    if (request->session.trace != NULL) {
        trace_name_script(request->session.trace, result_text(result, RESULT_PATH));
    }
    run_script(context, result);
}

static bool write_reports(const struct request *request, const struct batch *batch)
{
    struct problem problem;
    bool written = true;
    if (request->junit_path != NULL &&
        !junit_write(request->junit_path, batch->results, batch->count, &problem)) {
        problem_print(&problem);
        written = false;
    }
    if (request->report_folder != NULL &&
        !report_write(request->report_folder, batch->results, batch->count, &problem)) {
        problem_print(&problem);
        written = false;
    }
    return written;
}

static int run_batch(const struct request *request)
{
    const struct session_options *session = &request->session;
    bool share_files = session->trace != NULL || session->backup_path != NULL || session->update;
    struct batch batch = {.context = request, .jobs = share_files ? 1 : request->jobs};
    batch_find_scripts(&batch, &request->operands);
    batch.run_script = reads_standard_input(request) ? run_dialogue : run_script;
    if (batch.count > 1) {
        batch.run_script = run_script_of_several;
    }
    batch_run(&batch);
    if (batch.count > 1) {
        batch_print_summary(&batch);
    }
    enum exit_status status = batch_status(&batch);
    if (!write_reports(request, &batch) && status < STATUS_BAD_INPUT) {
        status = STATUS_BAD_INPUT;
    }
    batch_free(&batch);
    return status;
}

static int open_and_run(struct request *request)
{
    struct session_options *session = &request->session;
    struct problem problem;
    struct flash_image *image = NULL;
    bool opened = true;
    if (request->image_path != NULL) {
        image = flash_image_load(request->image_path, &problem);
        opened = image != NULL;
    }
    if (opened && request->trace_path != NULL) {
        session->trace = trace_open(request->trace_path, &problem);
        opened = session->trace != NULL;
    }
    if (!opened) {
        problem_print(&problem);
    }
    session->image = image;
    session->film = request->report_folder != NULL;
    int status = opened ? run_batch(request) : STATUS_BAD_INPUT;
    trace_close(session->trace);
    flash_image_free(image);
    return status;
}

int run_command(int argc, char **argv)
{
    struct request request = {.jobs = 1};
    struct session_options *session = &request.session;
    const struct command_option options[] = {
        {"--jobs", "N", "run this many scripts at once", .number = &request.jobs, 1, MOST_JOBS},
        {"--check", NULL, "only check the scripts' text", .flag = &session->only_check},
        {"--update", NULL, "rewrite the values that 'expect' steps have wrong",
         .flag = &session->update},
        {"--trace", "OUT", "write every input and output change as JSON Lines",
         .text = &request.trace_path},
        {"--junit", "OUT", "write the results as JUnit XML", .text = &request.junit_path},
        {"--report", "DIR", "write DIR/index.html, with a filmstrip of each script",
         .text = &request.report_folder},
        {"--backup", "FILE", "read the backup RAM from this file and keep it up to date",
         .text = &session->backup_path},
        {"--image", "FILE", "run this flash image (.bin or .hex) on the emulated chip",
         .text = &request.image_path},
        {"--slice", "TIME|random", "interrupt the device this often, which must change nothing",
         .text = &request.slice},
    };
    const struct command_usage usage = {
        .name = "run",
        .operands = "SCRIPT|DIR...",
        .summary = "Runs scripts and recordings with no display, each on a factory-fresh device.\n"
                   "A folder means every *.json below it. With '-', reads one step a line from\n"
                   "standard input and answers each with the state line.",
        .fewest_operands = 1,
        .most_operands = SIZE_MAX,
        .options = options,
        .option_count = COUNT_OF(options),
    };
    int status;
    if (options_parse(&usage, argc, argv, &request.operands, &status)) {
        struct problem problem;
        status = check_request(&request, &problem) ? open_and_run(&request)
                                                   : options_refuse(&usage, problem.text);
    }
    free(request.operands.words);
    return status;
}
