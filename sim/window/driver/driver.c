#include "driver.h"

#include "backtrace.h"
#include "job_runners.h"
#include "new_files.h"

static void use_device(struct driver *driver, struct device *device)
{
    struct model *model = driver->model;
    driver->device = device;
    driver->failure_told = false;
    device_add_observer(device, &driver->observer);
    model->device = device;
    model->recorder = driver->upkeep.recorder;
    input_queue_free(&model->inputs);
    voltage_log_rewind(&model->voltages, device_now(device));
    pacer_start(&model->pacer, host_clock_now(), device_now(device));
}

static void let_go_of_device(struct driver *driver)
{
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
    driver->model->runs_image = firmware != NULL;
    driver->model->scripted = true;
    driver->model->voltages.count = 0;
    use_device(driver, device);
    if (record_path != NULL) {
        return upkeep_record_to_file(upkeep, record_path) ||
               !upkeep_take_trouble(upkeep, NULL, problem);
    }
    char *path =
        new_data_file("recordings", "recording", ".json", &upkeep->troubles[UPKEEP_RECORDING]);
    if (path != NULL) {
        upkeep_record_to_file(upkeep, path);
    }
    new_data_file_finish(path);
    return true;
}

void driver_replace_device(struct driver *driver, struct device *device, struct recorder *recorder)
{
    upkeep_replace_device(&driver->upkeep, device, recorder);
    let_go_of_device(driver);
    use_device(driver, device);
    driver->owns_device = true;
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
    add_trouble(troubles, "The device cannot go on", cause.bytes);
    text_free(&cause);
    if (recorder_path(recorder) != NULL && recorder_flush(recorder, &ignored)) {
        add_trouble(troubles, "Its recording", recorder_path(recorder));
    }
}

bool driver_keep_files(struct driver *driver)
{
    static const char *const losses[UPKEEP_FILE_COUNT] = {
        [UPKEEP_BACKUP] = "The game is not on the disk",
        [UPKEEP_RECORDING] = "The recording is not on the disk",
    };
    struct problem troubles = {""};
    struct problem cause;
    enum upkeep_file file;
    upkeep_write_backup(&driver->upkeep);
    while (upkeep_take_trouble(&driver->upkeep, &file, &cause)) {
        add_trouble(&troubles, losses[file], cause.text);
    }
    if (device_failure(driver->device) != NULL && !driver->failure_told) {
        driver->failure_told = true;
        add_failure(driver, &troubles);
    }
    if (troubles.text[0] != '\0') {
        notice_complain(&driver->model->notice, &troubles);
    }
    return troubles.text[0] != '\0';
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

static void run_first_job(struct driver *driver)
{
    static job_runner *const runners[JOB_KIND_COUNT] = {
        [JOB_MOVE] = run_move,           [JOB_NEW_GAME] = run_new_game,
        [JOB_TAKE_BACK] = run_take_back, [JOB_CONTINUE] = run_continue,
        [JOB_SET_LEVEL] = run_set_level, [JOB_SET_SIDES] = run_set_sides,
        [JOB_PLAY_ON] = run_play_on,     [JOB_LOAD] = run_load,
        [JOB_REWIND] = run_rewind,
    };
    struct model *model = driver->model;
    struct problem problem = {""};
    const struct job *job = jobs_begin(&model->jobs);
    bool succeeded = runners[job->kind](driver, job, &problem);
    if (!succeeded && problem.text[0] != '\0') {
        notice_tell_why(&model->notice,
                        model->jobs.cancelled ? &(struct problem){"cancelled"} : &problem);
    }
    jobs_end(&model->jobs, succeeded);
}

void driver_run(struct driver *driver)
{
    while (!driver->model->closed) {
        if (may_start_job(driver)) {
            run_first_job(driver);
        } else {
            driver_step(driver);
        }
    }
}
