// The device runs ahead to the pacer's horizon, and then the window is served: it draws, sleeps
// until the next tick or event, and moves the horizon on.

#include "window_internal.h"

#define LIVELY_TICK (12 * MILLISECOND)
#define QUIET_TICK (50 * MILLISECOND)
#define HURRIED_TICK (30 * MILLISECOND)   // between frames while the device never waits
#define FLAT_OUT_TICK (100 * MILLISECOND) // more frames would only slow the typing down
#define LIVELY_SPELL (300 * MILLISECOND)
#define BRISK_SPEED 6

// The most virtual time in one step, so that the host is never away for long.
#define WORKING_SLICE (10 * MILLISECOND)
#define WAITING_SLICE SECOND

static bool is_working(const struct device *device)
{
    return device_board(device)->mhz > BOARD_WAITING_MHZ;
}

static enum job_pace present_pace(const struct desk *desk)
{
    const struct job *job = jobs_running(&desk->jobs);
    return job == NULL ? JOB_AS_TYPED : job->pace;
}

static uint32_t present_speed(const struct desk *desk, const struct device *device)
{
    enum job_pace pace = present_pace(desk);
    if (pace == JOB_FLAT_OUT || (desk->speed == PACER_UNLIMITED && is_working(device))) {
        return PACER_UNLIMITED;
    }
    uint32_t slowest = pace == JOB_BRISK ? BRISK_SPEED : 1;
    return desk->speed > slowest ? desk->speed : slowest;
}

static bool stands_still(const struct desk *desk, const struct device *device)
{
    return desk->paused || device_failure(device) != NULL;
}

void window_hear_change(void *context, const struct device *device)
{
    struct window *window = context;
    const struct desk *desk = &window->desk;
    const struct board *board = device_board(device);
    bool silent = desk->muted || present_pace(desk) == JOB_FLAT_OUT || desk->paused;
    host_sound_set(window->sound, board->now, board->outputs.buzzer && !silent);
    if (board->outputs.buzzer || board->keys != 0) {
        window->lively_until = window->served_at + LIVELY_SPELL;
    }
}

static int64_t next_tick(const struct window *window, const struct device *device)
{
    const struct desk *desk = &window->desk;
    bool lively = window->served_at < window->lively_until || desk->jobs.count > 0 ||
                  is_working(device) || desk->speed > 1;
    return window->served_at + (lively && !stands_still(desk, device) ? LIVELY_TICK : QUIET_TICK);
}

static void serve(struct window *window, const struct device *device, bool may_sleep)
{
    struct desk *desk = &window->desk;
    window_show_frame(window);
    window_handle_events(window, may_sleep ? next_tick(window, device) - host_clock_now() : 0);
    window->served_at = host_clock_now();
    window_hear_change(window, desk->rig.device); // it may have been muted or paused
    if (stands_still(desk, device)) {
        pacer_hold(&desk->pacer, window->served_at, device_now(device));
    } else {
        pacer_tick(&desk->pacer, window->served_at, device_now(device),
                   present_speed(desk, device));
    }
}

bool window_pace(void *context, struct device *device, int64_t *until)
{
    struct window *window = context;
    struct desk *desk = &window->desk;
    int64_t now = device_now(device);
    bool is_ahead = present_speed(desk, device) != PACER_UNLIMITED && now >= desk->pacer.horizon;
    int64_t longest_absence = present_pace(desk) == JOB_FLAT_OUT ? FLAT_OUT_TICK : HURRIED_TICK;
    if (is_ahead || stands_still(desk, device)) {
        serve(window, device, true);
    } else if (host_clock_now() - window->served_at >= longest_absence) {
        serve(window, device, false);
    }
    if (desk->closed || desk->jobs.cancelled) {
        return false;
    }
    if (stands_still(desk, device)) {
        *until = now;
        return true;
    }
    // While the operator has the keypad, the user's keys wait.
    if (present_pace(desk) == JOB_AS_TYPED) {
        *until = time_earlier(*until, tap_queue_work(&desk->taps, device));
    }
    if (device == desk->rig.device) {
        voltage_log_observe(&desk->voltages, device_board(device), desk->speed);
    }
    *until = time_earlier(*until, now + (device_is_ready(device) ? WAITING_SLICE : WORKING_SLICE));
    if (present_speed(desk, device) != PACER_UNLIMITED) {
        *until = time_earlier(*until, desk->pacer.horizon > now ? desk->pacer.horizon : now);
    }
    return true;
}
