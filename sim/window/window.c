#include "window_internal.h"

#include "allocation.h"
#include "exit_status.h"
#include "options.h"
#include "output.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(WINDOW_SPEED_MAX == PACER_UNLIMITED, "--speed is the pacer's time scale");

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
    struct window_size size = {(int)layout_width(&window->model.ui), (int)LAYOUT_HEIGHT};
    struct window_size former = {(int)window->model.ui.width, (int)window->model.ui.height};
    window->host = host_window_open("CT800", size, former);
    window->view.gui.canvas = window->host == NULL ? NULL : canvas_create();
    if (window->view.gui.canvas == NULL) {
        return FAIL(problem, "%s", SDL_GetError());
    }
    const char *watch_path = window->options.watch_path;
    window->watch_file = watch_path == NULL ? NULL : output_open(watch_path, KIND_WATCH, problem);
    if (watch_path != NULL && window->watch_file == NULL) {
        return false;
    }
    window->sound = host_sound_open();
    return true;
}

// A firmware that cannot be loaded stays remembered, since its disk may be back tomorrow.
static void recall(struct model *model, const char *image_path)
{
    struct problem problem;
    model->firmware.is_offered = true;
    if (!ui_file_read(&model->ui_file, &model->ui, &problem)) {
        notice_complain(&model->notice, &problem);
    }
    firmware_choice_set_running(&model->firmware, image_path);
    if (image_path == NULL && model->ui.firmware != NULL &&
        !firmware_choice_make(&model->firmware, model->ui.firmware, &problem)) {
        struct problem cause = problem;
        problem_set(&problem, "%s. The built-in firmware runs instead", cause.text);
        notice_complain(&model->notice, &problem);
    }
}

struct window *window_open(const struct window_options *options, struct problem *problem)
{
    if (!host_window_start_video()) {
        problem_set(problem, "%s", SDL_GetError());
        return NULL;
    }
    struct window *window = allocate_zeroed(1, sizeof *window);
    window->options = *options;
    window->model.pacer.time_scale = options->speed;
    window->model.file.language = options->language;
    if (options->is_users) {
        recall(&window->model, options->image_path);
    }
    window->driver = (struct driver){
        .model = &window->model,
        .observer = {window, .after_change = window_hear_change, .pace = window_pace},
        .aside_observer = {window, .pace = window_pace_aside},
    };
    window->view.model = &window->model;
    window->layout_width = layout_width(&window->model.ui);
    chessboard_let_go(&window->view.chessboard);
    gui_cancel(&window->view.gui);
    if (!open_parts(window, problem)) {
        window_close(window);
        return NULL;
    }
    window->model.ui.has_sound = host_sound_is_audible(window->sound);
    host_window_set_smallest(window->host, window_smallest_size(window->layout_width));
    host_window_own_size(window->host, &window->size);
    window_set_icon(window);
    return window;
}

void window_close(struct window *window)
{
    window_detach(window);
    model_remember(&window->model);
    model_free(&window->model);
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
        output_close(window->watch_file, window->options.watch_path);
    }
    text_free(&window->last_watched);
    free(window);
}

bool window_attach(struct window *window, struct device *device, const struct board_setup *setup,
                   const struct firmware *firmware, struct backup_file *backup,
                   struct problem *problem)
{
    window_detach(window);
    window->must_draw = true;
    return driver_attach(&window->driver, device, setup, firmware, backup,
                         window->options.record_path, problem);
}

void window_detach(struct window *window)
{
    if (window->driver.device != NULL) {
        host_sound_set(window->sound, device_now(window->driver.device), false);
        driver_detach(&window->driver);
    }
}

void window_show_step(struct window *window, const char *text)
{
    problem_set(&window->model.script_step, "%s", text);
    window->must_draw = true;
}

void window_warn(struct window *window, const struct problem *warning)
{
    notice_complain(&window->model.notice, warning);
}

bool window_take_firmware(struct window *window, struct firmware **firmware)
{
    struct model *model = &window->model;
    if (!model->firmware.is_made || model->closed) {
        return false;
    }
    *firmware = model->firmware.chosen;
    model->firmware.chosen = NULL;
    model->firmware.is_made = false;
    if (model->device != NULL) {
        window->options.record_path = NULL; // it holds the first firmware's recording
        notice_tell(&model->notice, "The CT800 now runs %s.",
                    firmware_choice_name(&model->firmware));
    }
    return true;
}

int window_hand_over(struct window *window, const char *chess_file)
{
    struct model *model = &window->model;
    model->scripted = false;
    window->must_draw = true;
    if (model->script_step.text[0] != '\0') {
        model->script_step.text[0] = '\0';
        notice_tell(&model->notice, "The script has stopped. The device is yours.");
    }
    if (chess_file != NULL) {
        model_open_first_file(model, chess_file);
    }
    driver_run(&window->driver);
    return device_failure(model->device) == NULL ? STATUS_PASSED : STATUS_BROKEN;
}
