#include "run_request.h"

#include "workers.h"

#include <string.h>

static bool check_combination(const struct request *request, struct problem *problem)
{
    const struct harness_options *harness = &request->harness;
    if (request->reads_standard_input &&
        (request->operands.count > 1 || harness->update || harness->only_check ||
         harness->filmstrip || harness->until > 0)) {
        return FAIL(problem,
                    "'-' goes with no other script, nor --update, --check, --report or --until");
    }
    const char *gdb_port = request->debug.gdb_port;
    if (request->reads_standard_input && gdb_port != NULL && strcmp(gdb_port, "-") == 0) {
        return FAIL(problem, "'-' and --gdb cannot both have standard input: give GDB a port");
    }
    if (!request->sweep && harness->sweep_every > 1) {
        return FAIL(problem, "--every needs --sweep-power-cuts");
    }
    if (harness->exact && harness->steer) {
        return FAIL(problem, "--exact and --steer exclude each other, since steering takes time");
    }
    if (request->sweep && (harness->update || request->wants_window)) {
        return FAIL(problem, "--sweep-power-cuts goes with neither --update nor a window");
    }
    return request->wants_window || request->window.watch_path == NULL ||
           FAIL(problem, "--watch needs --window");
}

static bool complete(struct request *request, const char *speed, const char *slice,
                     struct problem *problem)
{
    struct harness_options *harness = &request->harness;
    for (size_t i = 0; i < request->operands.count; i++) {
        request->reads_standard_input |= strcmp(request->operands.words[i], "-") == 0;
    }
    request->wants_window |= harness->until > 0;
    request->window.record_path = harness->record_path;
    harness->filmstrip = request->report_folder != NULL;
    uint32_t *paced = request->wants_window ? &request->window.speed : &harness->slicer.speed;
    return (speed == NULL || window_parse_speed(speed, paced, problem)) &&
           (slice == NULL || slicer_parse(slice, &harness->slicer, problem)) &&
           check_combination(request, problem);
}

bool request_parse(struct request *request, int argc, char **argv, int *status)
{
    *request = (struct request){.jobs = 1, .harness.sweep_every = 1, .window.speed = 1};
    struct harness_options *harness = &request->harness;
    const char *speed = NULL;
    const char *slice = NULL;
    const struct command_option options[] = {
        {"--jobs", "N", "run this many scripts at once", .number = &request->jobs, 1, WORKERS_MOST},
        {"--check", NULL, "only check the scripts' text", .flag = &harness->only_check},
        {"--update", NULL, "rewrite the values that 'expect' steps have wrong",
         .flag = &harness->update},
        {"--exact", NULL, "replay a recording by its times, even on another firmware",
         .flag = &harness->exact},
        {"--steer", NULL, "put the recorded move in place of a different computer move",
         .flag = &harness->steer},
        {"--window", NULL, "show the run in the window", .flag = &request->wants_window},
        {"--speed", "N|max", "N times real time (default: 1 in the window, else max)",
         .text = &speed},
        {"--until", "STEP", "after this step, from 1, hand over to the window",
         .number = &harness->until, 1, SCRIPT_STEP_LIMIT},
        {"--trace", "OUT", "write every input and output change as JSON Lines",
         .text = &request->trace_path},
        {"--record", "OUT", "write the run as a recording", .text = &harness->record_path},
        {"--junit", "OUT", "write the results as JUnit XML", .text = &request->junit_path},
        {"--report", "DIR", "write DIR/index.html, with a filmstrip of each script",
         .text = &request->report_folder},
        {"--watch", "OUT", "write what the window shows, for tests of it",
         .text = &request->window.watch_path},
        {"--backup", "FILE", "keep the backup RAM in this file", .text = &harness->backup_path},
        IMAGE_OPTIONS(&request->image),
        DEBUG_OPTIONS(&request->debug),
        MEASURING_OPTIONS(&request->debug),
        {"--sweep-power-cuts", NULL, "then cut the power at each saved byte, and load",
         .flag = &request->sweep},
        {"--every", "N", "in the sweep, try only every Nth byte", .number = &harness->sweep_every,
         1, UINT32_MAX},
        {"--invariants", NULL, "also fail on what 'monkey' looks for",
         .flag = &harness->invariants},
        {"--strict", NULL, "fail if an image breaks a rule of the real hardware",
         .flag = &harness->strict},
        {"--slice", "TIME|random", "pass time in such slices, which changes no result",
         .text = &slice},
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
    if (!options_parse(&usage, argc, argv, &request->operands, status)) {
        return false;
    }
    struct problem problem;
    bool sensible = complete(request, speed, slice, &problem);
    *status = sensible ? STATUS_PASSED : options_refuse(&usage, problem.text);
    return sensible;
}
