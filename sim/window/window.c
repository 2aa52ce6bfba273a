#include "window_internal.h"

#include "allocation.h"
#include "exit_status.h"
#include "file_jobs.h"
#include "options.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(WINDOW_SPEED_MAX == PACER_UNLIMITED, "the desk takes the speed as it is given");

bool window_parse_speed(const char *text, uint32_t *speed, struct problem *problem)
{
    if (strcmp(text, "max") == 0) {
        *speed = WINDOW_SPEED_MAX;
        return true;
    }
    char *number = allocate_text(text);
    size_t length = strlen(number);
    if (length > 0 && number[length - 1] == 'x') {
        number[length - 1] = '\0';
    }
    bool parsed = options_parse_number(number, 1, WINDOW_FASTEST_MULTIPLE, speed);
    free(number);
    return parsed || FAIL(problem, "--speed takes a whole number from 1 to %d or 'max', not '%s'",
                          WINDOW_FASTEST_MULTIPLE, text);
}

static bool open_parts(struct window *window, struct problem *problem)
{
    struct window_size size = {(int)stage_width(&window->desk), (int)STAGE_HEIGHT};
    window->host = host_window_open("CT800", size);
    window->view.gui.canvas = window->host == NULL ? NULL : canvas_create();
    if (window->view.gui.canvas == NULL) {
        return FAIL(problem, "%s", SDL_GetError());
    }
    const char *watch_path = window->options.watch_path;
    window->watch_file = watch_path == NULL ? NULL : fopen(watch_path, "w");
    if (watch_path != NULL && window->watch_file == NULL) {
        return FAIL(problem, "%s: %s", watch_path, strerror(errno));
    }
    window->sound = host_sound_open();
    return true;
}

struct window *window_open(const struct window_options *options, struct problem *problem)
{
    struct window *window = allocate_zeroed(1, sizeof *window);
    window->options = *options;
    window->desk.speed = options->speed;
    window->desk.show_board = true;
    window->view.desk = &window->desk;
    window->stage_width = stage_width(&window->desk);
    chessboard_let_go(&window->view.board);
    gui_cancel(&window->view.gui);
    if (!open_parts(window, problem)) {
        window_close(window);
        return NULL;
    }
    window->desk.has_sound = host_sound_is_audible(window->sound);
    host_window_set_smallest(window->host, window_smallest_size(window->stage_width));
    window_set_icon(window);
    return window;
}

void window_close(struct window *window)
{
    window_detach(window);
    desk_free(&window->desk);
    if (window->sound != NULL) {
        host_sound_close(window->sound);
    }
    if (window->view.gui.canvas != NULL) {
        canvas_destroy(window->view.gui.canvas);
    }
    if (window->host != NULL) {
        host_window_close(window->host);
    }
    if (window->watch_file != NULL) {
        fclose(window->watch_file);
    }
    cJSON_free(window->last_watched);
    free(window);
}

bool window_attach(struct window *window, struct device *device, const struct board_setup *setup,
                   const struct firmware *firmware, struct backup_file *backup,
                   struct problem *problem)
{
    struct desk *desk = &window->desk;
    window_detach(window);
    desk->rig = (struct rig){
        .device = device,
        .firmware = firmware,
        .backup = backup,
        .observer = {.context = window, .after_change = window_hear_change, .pace = window_pace},
    };
    desk->scripted = true;
    desk->voltages.count = 0;
    desk_meet_device(desk);
    window->must_draw = true;
    return rig_start(&desk->rig, setup, window->options.record_path, problem);
}

void window_detach(struct window *window)
{
    if (window->desk.rig.device != NULL) {
        host_sound_set(window->sound, device_now(window->desk.rig.device), false);
        rig_end(&window->desk.rig);
    }
}

void window_show_step(struct window *window, const char *text)
{
    problem_set(&window->desk.script_step, "%s", text);
    window->must_draw = true;
}

void window_warn(struct window *window, const struct problem *warning)
{
    desk_complain(&window->desk, warning);
}

int window_hand_over(struct window *window, const char *chess_file)
{
    struct desk *desk = &window->desk;
    desk->scripted = false;
    window->must_draw = true;
    if (desk->script_step.text[0] != '\0') {
        desk->script_step.text[0] = '\0';
        desk_tell(desk, "The script has stopped. The device is yours.");
    }
    if (chess_file != NULL) {
        open_chess_file(desk, chess_file);
    }
    while (!desk->closed) {
        if (jobs_may_start(desk)) {
            jobs_run_first(desk);
            window->must_draw = true;
        } else {
            device_step(desk->rig.device, device_now(desk->rig.device) + DAY);
        }
    }
    return device_failure(desk->rig.device) == NULL ? STATUS_PASSED : STATUS_BROKEN;
}
