#include "harness.h"

#include "backup_choice.h"
#include "files.h"
#include "hardware_warnings.h"
#include "sweep.h"

static void print_notice(const struct problem *notice)
{
    if (notice->text[0] != '\0') {
        problem_print(notice);
    }
}

static void open_backup(struct harness *harness, const struct setup *setup)
{
    struct problem notice;
    harness->backup =
        backup_choice_open(harness->options->firmware, harness->options->backup_path, &notice);
    print_notice(&notice);
    if (setup->has_backup) {
        backup_file_start_from(harness->backup, &setup->backup, &notice);
        print_notice(&notice);
    }
}

static void show_step(const struct run_display *display, const struct step *step)
{
    struct text_buffer text = {0};
    text_append_format(&text, "%s, step %u of %u: ", path_name(step->file->path), step->number,
                       step->file->last_number);
    script_append_step(&text, step);
    display->show_step(display->context, text.bytes);
    text_free(&text);
}

static void note_step(void *context, const struct step *step)
{
    struct harness *harness = context;
    if (harness->filmstrip != NULL) {
        filmstrip_begin_step(harness->filmstrip, step);
    }
    if (harness->options->display != NULL) {
        show_step(harness->options->display, step);
    }
}

// What a display would do: keep the backup file and the recording.
static void begin_upkeep(struct harness *harness, struct device *device)
{
    upkeep_begin(&harness->upkeep, device, harness->backup);
    upkeep_write_backup_at_each_change(&harness->upkeep);
    if (harness->options->record_path != NULL) {
        upkeep_record(&harness->upkeep, &harness->board_setup);
        upkeep_record_to_file(&harness->upkeep, harness->options->record_path);
    }
}

static void attach_observers(struct harness *harness, struct device *device,
                             const struct setup *setup)
{
    const struct harness_options *options = harness->options;
    struct problem problem;
    if (options->display == NULL) {
        begin_upkeep(harness, device);
    } else if (!options->display->attach(options->display->context, device, &harness->board_setup,
                                         options->firmware, harness->backup, &problem)) {
        harness->trouble = problem;
    }
    slicer_attach(&harness->slicer, device);
    if (options->invariants || setup->invariants) {
        invariants_attach(&harness->invariants, device);
        harness->runner.invariants = &harness->invariants;
    }
    if (options->sweep_jobs > 0) {
        write_log_attach(&harness->log, device);
    }
    if (options->trace != NULL) {
        trace_follow(options->trace, device);
    }
    if (options->filmstrip) {
        harness->filmstrip = filmstrip_create(device);
    }
    if (options->tools.context != NULL) {
        options->tools.attach(options->tools.context, device);
    }
}

void harness_begin(struct harness *harness, const struct harness_options *options,
                   const struct setup *setup)
{
    *harness = (struct harness){.options = options, .slicer = options->slicer};
    const struct backup_contents *kept = NULL;
    if (options->backup_path != NULL) {
        open_backup(harness, setup);
        kept = backup_file_contents(harness->backup);
    }
    struct device *device =
        runner_create_device(setup, kept, options->firmware, &harness->board_setup);
    harness->first_backup = device_board(device)->backup.contents;
    harness->board_setup.backup = &harness->first_backup;
    harness->runner = (struct runner){
        .device = device,
        .updates = options->update ? &harness->updates : NULL,
        .replay = &harness->replay,
        .before_step = note_step,
        .context = harness,
    };
    replay_begin(&harness->replay, device,
                 (struct replay_options){options->exact, options->steer, options->update});
    attach_observers(harness, device, setup);
    runner_switch_on(&harness->runner, setup);
}

static void detach_observers(struct harness *harness)
{
    const struct harness_options *options = harness->options;
    if (options->display != NULL) {
        options->display->detach(options->display->context);
    } else {
        upkeep_end(&harness->upkeep);
        upkeep_take_trouble(&harness->upkeep, NULL, &harness->trouble);
    }
    if (options->trace != NULL) {
        trace_follow(options->trace, NULL);
        trace_is_whole(options->trace, &harness->trouble);
    }
}

void harness_end(struct harness *harness, struct result *result)
{
    const struct harness_options *options = harness->options;
    result->virtual_time = device_now(harness->runner.device);
    hardware_warnings_report(harness->runner.device, options->strict, result);
    if (options->tools.context != NULL) {
        options->tools.detach(options->tools.context, result);
    }
    detach_observers(harness);
    device_destroy(harness->runner.device);
    backup_file_close(harness->backup);
    if (harness->trouble.text[0] != '\0') {
        result_fail(result, STATUS_BAD_INPUT, &harness->trouble);
    }
    if (options->sweep_jobs > 0 && result->status == STATUS_PASSED) {
        sweep_run(&(struct sweep){&harness->log, &harness->board_setup, options->firmware,
                                  options->sweep_jobs, options->sweep_every},
                  result);
    }
    write_log_free(&harness->log);
    game_record_free(&harness->runner.record);
    filmstrip_destroy(harness->filmstrip);
    replay_free(&harness->replay);
    updates_free(&harness->updates);
}
