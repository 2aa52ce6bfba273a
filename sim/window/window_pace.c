// The device runs ahead to the pacer's horizon, and then the window is served: it draws, sleeps
// until the next tick or event, and moves the horizon on. A hook only looks at the device: when
// the user wants something of it, the hook ends the step, and the driver does it.

#include "window_internal.h"

#define LIVELY_TICK (12 * MILLISECOND)
#define QUIET_TICK (50 * MILLISECOND)
#define HURRIED_TICK (30 * MILLISECOND)   // between frames while the device never waits
#define FLAT_OUT_TICK (100 * MILLISECOND) // more frames would only slow the typing down
#define LIVELY_SPELL (300 * MILLISECOND)
#define BRISK_TIME_SCALE 6

// The most virtual time in one step, so that the host is never away for long.
#define WORKING_SLICE (10 * MILLISECOND)
#define WAITING_SLICE SECOND

static bool is_working(const struct device *device)
{
    return device_board(device)->mhz > BOARD_WAITING_MHZ;
}

static uint32_t present_time_scale(const struct model *model)
{
    enum job_pace pace = jobs_pace(&model->jobs);
    uint32_t chosen = model->pacer.time_scale;
    if (pace == PACE_FLAT_OUT || (chosen == PACER_UNLIMITED && is_working(model->device))) {
        return PACER_UNLIMITED;
    }
    uint32_t slowest = pace == PACE_BRISK ? BRISK_TIME_SCALE : 1;
    return chosen > slowest ? chosen : slowest;
}

static bool stands_still(const struct model *model)
{
    return model->pacer.paused || device_failure(model->device) != NULL;
}

void window_hear_change(void *context, const struct device *device)
{
    struct window *window = context;
    const struct model *model = &window->model;
    const struct board *board = device_board(device);
    bool silent =
        model->ui.muted || jobs_pace(&model->jobs) == PACE_FLAT_OUT || model->pacer.paused;
    host_sound_set(window->sound, board->now, board->outputs.buzzer && !silent);
    if (board->outputs.buzzer || board->keys != 0) {
        window->lively_until = window->served_at + LIVELY_SPELL;
    }
}

static int64_t next_tick(const struct window *window)
{
    const struct model *model = &window->model;
    bool lively = window->served_at < window->lively_until || model->jobs.count > 0 ||
                  is_working(model->device) || model->pacer.time_scale > 1 ||
                  game_browser_is_working(&model->file.browser);
    return window->served_at + (lively && !stands_still(model) ? LIVELY_TICK : QUIET_TICK);
}

static void serve(struct window *window, bool may_sleep)
{
    struct model *model = &window->model;
    window_show_frame(window);
    window_handle_events(window, may_sleep ? next_tick(window) - host_clock_now() : 0);
    window->served_at = host_clock_now();
    window_hear_change(window, model->device); // it may have been muted or paused
    if (stands_still(model)) {
        pacer_hold(&model->pacer, window->served_at, device_now(model->device));
    } else {
        pacer_tick(&model->pacer, window->served_at, device_now(model->device),
                   present_time_scale(model));
    }
}

bool window_stand_still(struct window *window)
{
    struct model *model = &window->model;
    serve(window, false);
    host_sound_set(window->sound, device_now(model->device), false);
    pacer_hold(&model->pacer, window->served_at, device_now(model->device));
    return !model->closed;
}

static int64_t slice_end(const struct device *device)
{
    return device_now(device) + (device_is_ready(device) ? WAITING_SLICE : WORKING_SLICE);
}

static int64_t step_end(const struct model *model)
{
    int64_t now = device_now(model->device);
    int64_t end = stands_still(model) ? now : slice_end(model->device);
    // While the operator has the keypad, the user's inputs wait.
    if (jobs_pace(&model->jobs) == PACE_AS_TYPED) {
        end = time_earlier(end, input_queue_due(&model->inputs, model->device, false));
    }
    if (present_time_scale(model) != PACER_UNLIMITED) {
        end = time_earlier(end, model->pacer.horizon > now ? model->pacer.horizon : now);
    }
    return end;
}

bool window_pace(void *context, const struct device *device, int64_t *until)
{
    struct window *window = context;
    struct model *model = &window->model;
    bool is_ahead =
        present_time_scale(model) != PACER_UNLIMITED && device_now(device) >= model->pacer.horizon;
    int64_t longest_absence =
        jobs_pace(&model->jobs) == PACE_FLAT_OUT ? FLAT_OUT_TICK : HURRIED_TICK;
    if (is_ahead || stands_still(model)) {
        serve(window, true);
    } else if (host_clock_now() - window->served_at >= longest_absence) {
        serve(window, false);
    }
    if (!stands_still(model)) {
        voltage_log_observe(&model->voltages, device_board(device), model->pacer.time_scale);
    }
    *until = time_earlier(*until, step_end(model));
    return !model_is_done_with_device(model) && !model->jobs.cancelled;
}

// The other device runs flat out, and the window goes on showing the device in use.
bool window_pace_aside(void *context, const struct device *device, int64_t *until)
{
    struct window *window = context;
    const struct model *model = &window->model;
    if (model->pacer.paused || host_clock_now() - window->served_at >= FLAT_OUT_TICK) {
        serve(window, model->pacer.paused);
    }
    *until = time_earlier(*until, model->pacer.paused ? device_now(device) : slice_end(device));
    return !model_is_done_with_device(model) && !model->jobs.cancelled;
}
