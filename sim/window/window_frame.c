#include "window_internal.h"

#include "new_files.h"
#include "png_file.h"

#include <stdlib.h>
#include <string.h>

#define SMALLEST_ZOOM 0.7F
#define READINGS_INTERVAL (200 * MILLISECOND)

struct window_size window_smallest_size(float layout_width)
{
    return (struct window_size){(int)(layout_width * SMALLEST_ZOOM),
                                (int)(LAYOUT_HEIGHT * SMALLEST_ZOOM)};
}

void window_run_views(struct window *window)
{
    struct window_size size = host_window_pixels(window->host);
    layout_draw(&window->view, size.width, size.height, host_clock_now() >= window->tip_due_at);
    window->must_draw |= actions_run(&window->view.actions, &window->model);
    host_window_take_text(model_has_keyboard(&window->model));
}

// True if it differs from the last.
static bool take_glance(struct window *window)
{
    const struct board *board = device_board(window->model.device);
    struct glance glance;
    memset(&glance, 0, sizeof glance);
    glance.frame = board->frame;
    glance.outputs = board->outputs;
    glance.keys = board->keys;
    glance.warning_count = board->warnings.count;
    glance.contrast = board->contrast;
    glance.source = board->supply.source;
    glance.percent_achieved = window->model.pacer.percent_achieved;
    glance.busy = model_is_busy(&window->model);
    glance.job_count = window->model.jobs.count;
    bool changed = memcmp((const char *)&glance, (const char *)&window->glance, sizeof glance) != 0;
    memcpy(&window->glance, &glance, sizeof glance);
    return changed;
}

// The window grows and shrinks with the parts shown, so that they keep their size.
static void follow_layout_width(struct window *window)
{
    float width = layout_width(&window->model.ui);
    if (width != window->layout_width) {
        host_window_reshape(window->host, width / window->layout_width,
                            window_smallest_size(width));
        window->layout_width = width;
    }
}

// Only a size that the user has given the whole layout is remembered.
static void follow_size(struct window *window)
{
    struct ui_state *ui = &window->model.ui;
    struct window_size size;
    host_window_set_full_screen(window->host, ui->full_screen);
    if (host_window_own_size(window->host, &size) && !ui->device_alone &&
        (size.width != window->size.width || size.height != window->size.height)) {
        window->size = size;
        ui->width = (uint32_t)size.width;
        ui->height = (uint32_t)size.height;
    }
}

static void plan_redraw(struct window *window, int64_t now)
{
    const struct model *model = &window->model;
    int64_t tip_at = window->tip_due_at;
    bool keeps_moving = model->ui.view == VIEW_BENCH || model->jobs.running ||
                        device_board(model->device)->frame.blink;
    window->redraw_at =
        time_earlier(tip_at > now ? tip_at : NEVER,
                     keeps_moving && !model->pacer.paused ? now + READINGS_INTERVAL : NEVER);
}

static void save_screenshot(struct window *window)
{
    struct problem problem;
    char *path = new_data_file("screenshots", "screenshot", ".png", &problem);
    size_t size = 0;
    uint8_t *png = path != NULL ? canvas_encode_png(window->view.gui.canvas, &size) : NULL;
    if (path != NULL && png_file_write(path, png, size, &problem)) {
        notice_tell_lasting(&window->model.notice, "Saved as %s", path);
    } else {
        notice_complain(&window->model.notice, &problem);
    }
    free(path);
    window->must_draw = true;
}

void window_show_frame(struct window *window)
{
    struct gui *gui = &window->view.gui;
    int64_t now = host_clock_now();
    bool has_news = model_refresh(&window->model);
    has_news |= game_browser_extend(&window->model.file.browser);
    has_news |= driver_keep_files(&window->driver);
    if (!take_glance(window) && !has_news && !window->must_draw && now < window->redraw_at) {
        return;
    }
    bool wants_screenshot = window->model.ui.screenshot_wanted;
    window->model.ui.screenshot_wanted = false;
    window->must_draw = false;
    follow_layout_width(window);
    follow_size(window);
    // A pass that scrolls, or that finds the size of the analysis, shows that only in the next.
    if (gui->wheel != 0 || analysis_card_height(&window->view) > 0) {
        window_run_views(window);
    }
    struct text_buffer items = {0};
    gui->items = window->watch_file != NULL ? &items : NULL;
    window_run_views(window);
    struct pixel_area changed = canvas_finish(gui->canvas);
    host_window_show(window->host, canvas_picture(gui->canvas), changed);
    if (gui->items != NULL) {
        window_write_watch(window, gui->items);
    }
    gui->items = NULL;
    text_free(&items);
    plan_redraw(window, now);
    if (wants_screenshot) {
        save_screenshot(window);
    }
}
