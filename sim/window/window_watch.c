#include "window_internal.h"

#include "device_state.h"
#include "json_writer.h"
#include "output.h"

#include <string.h>

static void describe_window(const struct window *window, const struct text_buffer *items,
                            struct text_buffer *line)
{
    const struct picture *picture = canvas_picture(window->view.gui.canvas);
    struct device_state state;
    device_read_state(window->model.device, &state);
    json_write_open(line, NULL, '{');
    json_write_open(line, "lcd", '[');
    for (int row = 0; row < LCD_ROWS; row++) {
        json_write_text(line, NULL, state.lcd[row]);
    }
    text_append_char(line, ']');
    json_write_flag(line, "green", state.green);
    json_write_flag(line, "red", state.red);
    json_write_flag(line, "backlight", state.backlight);
    json_write_text(line, "fen", state.fen);
    json_write_flag(line, "busy", model_is_busy(&window->model));
    json_write_open(line, "size", '[');
    text_append_format(line, "%d, %d]", picture->width, picture->height);
    json_write_open(line, "items", '[');
    text_append_format(line, "%s]}\n", text_string(items));
}

void window_write_watch(struct window *window, const struct text_buffer *items)
{
    struct text_buffer line = {0};
    describe_window(window, items, &line);
    bool is_new = strcmp(line.bytes, text_string(&window->last_watched)) != 0;
    text_free(&window->last_watched);
    window->last_watched = line;
    if (is_new && (fputs(line.bytes, window->watch_file) < 0 || fflush(window->watch_file) != 0)) {
        struct problem problem;
        problem_set(&problem, "%s: cannot be written any further", window->options.watch_path);
        notice_complain(&window->model.notice, &problem);
        output_close(window->watch_file, window->options.watch_path);
        window->watch_file = NULL;
    }
}
