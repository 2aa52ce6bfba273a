#include "session.h"

#include "failure_text.h"

static void print_notice(const struct problem *notice)
{
    if (notice->text[0] != '\0') {
        problem_print(notice);
    }
}

static void open_backup(struct session *session, const struct setup *setup)
{
    struct problem notice;
    session->backup = backup_file_open(session->options->backup_path, &notice);
    print_notice(&notice);
    if (setup->has_backup) {
        backup_file_start_from(session->backup, &setup->backup, &notice);
        print_notice(&notice);
    }
}

static void keep_backup(void *context, const struct device *device)
{
    struct session *session = context;
    backup_file_update(session->backup, &device_board(device)->backup.contents,
                       &session->backup_problem);
}

static void announce_step(void *context, const struct step *step)
{
    struct session *session = context;
    if (session->film != NULL) {
        film_begin_step(session->film, step);
    }
}

static void attach_observers(struct session *session, struct device *device)
{
    const struct session_options *options = session->options;
    slicer_attach(&session->slicer, device);
    if (session->backup != NULL) {
        session->backup_observer =
            (struct device_observer){.context = session, .after_change = keep_backup};
        device_add_observer(device, &session->backup_observer);
    }
    if (options->trace != NULL) {
        trace_follow(options->trace, device);
    }
    if (options->film) {
        session->film = film_create(device);
    }
}

void session_begin(struct session *session, const struct session_options *options,
                   const struct setup *setup)
{
    *session = (struct session){.options = options, .slicer = options->slicer};
    const struct backup_contents *kept = NULL;
    if (options->backup_path != NULL) {
        open_backup(session, setup);
        kept = backup_file_contents(session->backup);
    }
    struct board_setup board_setup;
    session->runner = (struct runner){
        .device = runner_create_device(setup, kept, options->image, &board_setup),
        .updates = options->update ? &session->updates : NULL,
        .before_step = announce_step,
        .context = session,
    };
    attach_observers(session, session->runner.device);
    runner_switch_on(&session->runner, setup);
}

void session_end(struct session *session, struct result *result)
{
    struct device *device = session->runner.device;
    result->virtual_time = device_now(device);
    if (session->backup != NULL) {
        keep_backup(session, device);
    }
    if (session->backup_problem.text[0] != '\0') {
        result_fail(result, STATUS_BAD_INPUT, &session->backup_problem);
    }
    struct trace *trace = session->options->trace;
    struct problem problem;
    if (trace != NULL) {
        trace_follow(trace, NULL);
        if (!trace_is_whole(trace, &problem)) {
            result_fail(result, STATUS_BAD_INPUT, &problem);
        }
    }
    device_destroy(device);
    backup_file_close(session->backup);
    film_destroy(session->film);
    updates_free(&session->updates);
}

// --- A whole script

static void explain_failure(const struct runner *runner, const struct script_file *file,
                            struct result *result)
{
    result->status = runner->failure.status;
    failure_append_headline(&result->texts[RESULT_HEADLINE], runner);
    failure_append_reasons(&result->texts[RESULT_REASONS], runner, file->firmware);
    failure_append_screens(&result->texts[RESULT_SCREENS], runner);
}

// Only after a run that reached its end: a script that went astray would teach wrong values.
static void write_updates(struct session *session, struct result *result)
{
    size_t changed;
    struct problem problem;
    if (!updates_write(&session->updates, &changed, &problem)) {
        result_fail(result, STATUS_BAD_INPUT, &problem);
    } else if (changed > 0) {
        text_append_format(&result->texts[RESULT_NOTE], "updated %zu expected value%s", changed,
                           changed == 1 ? "" : "s");
    }
}

static void run_loaded(const struct session_options *options, const struct script_file *file,
                       struct result *result)
{
    struct session session;
    session_begin(&session, options, &file->setup);
    bool passed = runner_run(&session.runner, file->steps, file->step_count);
    if (passed) {
        write_updates(&session, result);
    } else {
        explain_failure(&session.runner, file, result);
    }
    if (session.film != NULL) {
        film_append_html(session.film, &result->texts[RESULT_PICTURES],
                         passed ? NULL : &session.runner.failure);
    }
    session_end(&session, result);
}

void session_run_script(const struct session_options *options, struct result *result)
{
    struct script script = {0};
    struct problem problem;
    if (!script_load(&script, result_text(result, RESULT_PATH), &problem)) {
        result_fail(result, STATUS_BAD_INPUT, &problem);
    } else if (!options->only_check) {
        run_loaded(options, script.files, result);
    }
    if (script.files->name != NULL) {
        text_append(&result->texts[RESULT_NAME], script.files->name);
    }
    script_free(&script);
}
