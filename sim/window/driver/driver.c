#include "driver.h"

#include "backtrace.h"
#include "diagnosis.h"
#include "history.h"
#include "job_runners.h"
#include "new_files.h"
#include "operator.h"
#include "saved_game.h"

#include <stdio.h>
#include <stdlib.h>

#define HISTORY_BUDGET ((size_t)48 << 20) // for rewinding a flash image
#define LEFT_GAME_WORDS "The previous game is kept in %s"
#define RECORDING_BYTES_WORTH_A_WORD 20000000

// A script can be run again, so its games need no keeping.
static void follow_game(void *context, const struct device *device)
{
    struct model *model = context;
    struct situation room;
    if (!model->scripted) {
        game_keeper_follow(&model->keeper, present_game_judge(&model->game, device, &room));
    }
    // A file on the command line is typed before the window has seen the stored settings.
    if (model->usual_plan.profile == NULL && situation_of(device)->screen == SCREEN_GAME) {
        model->usual_plan = game_plan_of(situation_of(device));
    }
}

static void start_from_present(struct driver *driver)
{
    struct model *model = driver->model;
    driver->failure_told = false;
    input_queue_free(&model->inputs);
    voltage_log_rewind(&model->voltages, device_now(driver->device));
    pacer_start(&model->pacer, host_clock_now(), device_now(driver->device));
}

static void use_device(struct driver *driver, struct device *device)
{
    struct model *model = driver->model;
    driver->device = device;
    device_add_observer(device, &driver->keeper_observer);
    device_add_observer(device, &driver->observer);
    model->device = device;
    model->recorder = driver->upkeep.recorder;
    start_from_present(driver);
}

static void let_go_of_device(struct driver *driver)
{
    device_remove_observer(driver->device, &driver->keeper_observer);
    device_remove_observer(driver->device, &driver->observer);
    if (driver->owns_device) {
        device_destroy(driver->device);
    }
    driver->device = NULL;
    driver->owns_device = false;
}

bool driver_attach(struct driver *driver, struct device *device, const struct board_setup *setup,
                   const struct firmware *firmware, struct backup_file *backup,
                   const char *record_path, struct problem *problem)
{
    struct upkeep *upkeep = &driver->upkeep;
    upkeep_begin(upkeep, device, backup);
    upkeep_record(upkeep, setup);
    driver->firmware = firmware;
    driver->keeper_observer = (struct device_observer){driver->model, .after_change = follow_game};
    driver->model->runs_image = firmware != NULL && firmware_image(firmware) != NULL;
    if (driver->model->runs_image) {
        history_keep(device, HISTORY_BUDGET);
    }
    driver->model->scripted = true;
    driver->model->voltages.count = 0;
    driver->model->keeper.player = driver->model->ui.player;
    driver->model->usual_plan.profile = NULL;
    driver->model->plan.profile = NULL;
    driver->model->jobs = (struct job_queue){0};
    game_record_free(&driver->model->game.record);
    driver->model->game = (struct present_game){0}; // its profile was the former firmware's
    use_device(driver, device);
    if (record_path != NULL) {
        return upkeep_record_to_file(upkeep, record_path) ||
               !upkeep_take_trouble(upkeep, NULL, problem);
    }
    char *path = new_data_file(RECORDINGS_FOLDER, RECORDING_STEM, ".json",
                               &upkeep->troubles[UPKEEP_RECORDING]);
    if (path != NULL) {
        upkeep_record_to_file(upkeep, path);
    }
    free(path);
    return true;
}

void driver_replace_device(struct driver *driver, struct device *device, struct recorder *recorder)
{
    upkeep_replace_device(&driver->upkeep, device, recorder);
    let_go_of_device(driver);
    use_device(driver, device);
    driver->owns_device = true;
}

void driver_follow_back(struct driver *driver, size_t input)
{
    upkeep_go_back(&driver->upkeep, input);
    start_from_present(driver);
}

void driver_detach(struct driver *driver)
{
    struct problem trouble;
    driver_keep_files(driver);
    upkeep_end(&driver->upkeep);
    while (upkeep_take_trouble(&driver->upkeep, NULL, &trouble)) {
        problem_print(&trouble);
    }
    let_go_of_device(driver);
}

// --- Troubles

static void add_trouble(struct problem *troubles, const char *what, const char *cause)
{
    struct problem earlier = *troubles;
    problem_set(troubles, "%s%s%s: %s", earlier.text, earlier.text[0] != '\0' ? ". " : "", what,
                cause);
}

static void add_failure(struct driver *driver, struct problem *troubles)
{
    struct recorder *recorder = driver->upkeep.recorder;
    struct problem ignored;
    struct text_buffer cause = {0};
    text_append(&cause, device_failure(driver->device));
    backtrace_append_brief(&cause, device_call_stack(driver->device));
    diagnosis_append_brief(&cause, driver->device, symbols_of(driver->device));
    add_trouble(troubles, "The device cannot go on", cause.bytes);
    text_free(&cause);
    if (recorder_path(recorder) != NULL && recorder_flush(recorder, &ignored)) {
        add_trouble(troubles, "Its recording", recorder_path(recorder));
    }
}

// For a game that was replaced by way of the keypad. A job tells of its own.
static bool tell_of_left_game(struct model *model)
{
    const char *path = model->jobs.running ? NULL : game_keeper_take_left(&model->keeper);
    if (path == NULL || model->notice.message.text[0] != '\0') {
        return false;
    }
    notice_tell(&model->notice, LEFT_GAME_WORDS, path);
    return true;
}

bool driver_keep_files(struct driver *driver)
{
    static const char *const losses[UPKEEP_FILE_COUNT] = {
        [UPKEEP_BACKUP] = "The game is not on the disk",
        [UPKEEP_RECORDING] = "The recording is not on the disk",
    };
    struct game_keeper *keeper = &driver->model->keeper;
    struct problem troubles = {""};
    struct problem cause;
    enum upkeep_file file;
    upkeep_write_backup(&driver->upkeep);
    while (upkeep_take_trouble(&driver->upkeep, &file, &cause)) {
        bool has_ended = file == UPKEEP_RECORDING && recorder_is_full(driver->upkeep.recorder);
        add_trouble(&troubles, has_ended ? "Recording has stopped" : losses[file], cause.text);
    }
    if (keeper->trouble_is_new) {
        keeper->trouble_is_new = false;
        add_trouble(&troubles, "The game cannot be kept", keeper->trouble.text);
    }
    if (device_failure(driver->device) != NULL && !driver->failure_told) {
        driver->failure_told = true;
        add_failure(driver, &troubles);
    }
    if (troubles.text[0] != '\0') {
        notice_complain(&driver->model->notice, &troubles);
    }
    return tell_of_left_game(driver->model) || troubles.text[0] != '\0';
}

// --- Driving

bool driver_step(struct driver *driver)
{
    struct model *model = driver->model;
    struct board_input input;
    if (input_queue_take(&model->inputs, driver->device, model->pacer.paused, &input)) {
        device_apply(driver->device, &input);
        return true;
    }
    int64_t due = input_queue_due(&model->inputs, driver->device, model->pacer.paused);
    return device_step(driver->device, time_earlier(due, device_now(driver->device) + DAY));
}

// A job waits, and the keys that the user typed before it are through.
static bool may_start_job(struct driver *driver)
{
    struct model *model = driver->model;
    if (model->jobs.count == 0) {
        return false;
    }
    input_queue_release_all(&model->inputs);
    return input_queue_is_done(&model->inputs, driver->device) ||
           device_failure(driver->device) != NULL;
}

// An unkept game is in memory only, and the device's copy may be the one that outlasts a crash.
static bool may_replace_game(struct driver *driver, struct job job)
{
    struct model *model = driver->model;
    struct problem problem;
    operator_learn_game(driver->device, &problem); // only a game that is known can be kept
    if (job.regardless) {
        game_keeper_drop_unkept(&model->keeper);
    } else if (!game_keeper_secure(&model->keeper)) {
        problem_set(&problem, "The game cannot be kept, so it was left alone: %s",
                    model->keeper.trouble.text);
        model->keeper.trouble_is_new = false;
        notice_complain(&model->notice, &problem);
        job.regardless = true;
        notice_offer(&model->notice, "Replace it anyway", job);
        return false;
    }
    notice_dismiss(&model->notice);
    return true;
}

static void add_left_game_to_notice(struct model *model)
{
    const char *path = game_keeper_take_left(&model->keeper);
    struct notice said = model->notice;
    if (path != NULL && !said.is_error && said.offer == NULL) {
        notice_tell_lasting(&model->notice, "%s%s" LEFT_GAME_WORDS, said.message.text,
                            said.message.text[0] != '\0' ? " " : "", path);
    }
}

static void run_first_job(struct driver *driver)
{
    static job_runner *const runners[JOB_KIND_COUNT] = {
        [JOB_MOVE] = run_move,
        [JOB_NEW_GAME] = run_new_game,
        [JOB_TAKE_BACK] = run_take_back,
        [JOB_CONTINUE] = run_continue,
        [JOB_RESIGN] = run_resign,
        [JOB_FIND_MATE] = run_find_mate,
        [JOB_PLAY_ON] = run_play_on,
        [JOB_GO_TO] = run_go_to,
        [JOB_LOAD] = run_load,
        [JOB_REWIND] = run_rewind,
        [JOB_READ_GAME] = run_read_game,
        [JOB_SAVE_FLOW] = run_save_flow,
        [JOB_CLEAR_RECORDINGS] = run_clear_recordings,
    };
    struct model *model = driver->model;
    struct problem problem = {""};
    const struct job *job = jobs_begin(&model->jobs);
    bool succeeded = (!job_replaces_game(job) || may_replace_game(driver, *job)) &&
                     runners[job->kind](driver, job, &problem);
    if (!succeeded && problem.text[0] != '\0') {
        notice_tell_why(&model->notice,
                        model->jobs.cancelled ? &(struct problem){"cancelled"} : &problem);
    }
    if (job_replaces_game(job)) {
        add_left_game_to_notice(model);
    }
    jobs_end(&model->jobs, succeeded);
}

// No device has shown that game yet, and the first move would overwrite it.
static void keep_saved_game(struct driver *driver)
{
    const struct backup_file *backup = driver->upkeep.backup;
    struct situation saved;
    if (backup != NULL && backup_file_contents(backup) != NULL) {
        saved_game_read(driver->firmware, &device_board(driver->device)->backup.contents,
                        &driver->aside_observer, &saved);
        game_keeper_add_saved(&driver->model->keeper, &saved);
    }
}

static void print_unkept_games(struct game_keeper *keeper)
{
    if (game_keeper_secure(keeper)) {
        return;
    }
    struct text_buffer games = {0};
    struct problem problem;
    game_keeper_append_unkept(keeper, &games);
    problem_set(&problem, "What follows could not be kept: %s", keeper->trouble.text);
    problem_print(&problem);
    fputs(text_string(&games), stderr);
    text_free(&games);
}

static void look_at_old_recordings(struct driver *driver)
{
    struct model *model = driver->model;
    model->old_recordings = old_recordings_measure(recorder_path(driver->upkeep.recorder));
    if (model->old_recordings.bytes >= RECORDING_BYTES_WORTH_A_WORD &&
        model->notice.message.text[0] == '\0' && model->ui.sheet == SHEET_NONE) {
        model_offer_to_clear_recordings(model);
    }
}

void driver_run(struct driver *driver)
{
    look_at_old_recordings(driver);
    keep_saved_game(driver);
    while (!model_is_done_with_device(driver->model)) {
        if (may_start_job(driver)) {
            run_first_job(driver);
        } else {
            driver_step(driver);
        }
    }
    if (driver->model->closed) {
        print_unkept_games(&driver->model->keeper);
    }
}
