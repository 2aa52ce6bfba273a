#include "window_internal.h"

#include "device_state.h"

#include <string.h>

static cJSON *describe_window(const struct window *window, cJSON *items)
{
    const struct picture *picture = canvas_picture(window->view.gui.canvas);
    struct device_state state;
    device_read_state(window->desk.rig.device, &state);
    const char *const rows[LCD_ROWS] = {state.lcd[0], state.lcd[1], state.lcd[2], state.lcd[3]};
    const int size[] = {picture->width, picture->height};
    cJSON *line = cJSON_CreateObject();
    cJSON_AddItemToObject(line, "lcd", cJSON_CreateStringArray(rows, LCD_ROWS));
    cJSON_AddBoolToObject(line, "green", state.green);
    cJSON_AddBoolToObject(line, "red", state.red);
    cJSON_AddBoolToObject(line, "backlight", state.backlight);
    cJSON_AddStringToObject(line, "fen", state.fen);
    cJSON_AddBoolToObject(line, "busy", window_is_busy(window));
    cJSON_AddItemToObject(line, "size", cJSON_CreateIntArray(size, 2));
    cJSON_AddItemToObject(line, "items", items);
    return line;
}

void window_write_watch(struct window *window, cJSON *items)
{
    cJSON *line = describe_window(window, items);
    char *text = cJSON_PrintUnformatted(line);
    cJSON_Delete(line);
    if (text == NULL || (window->last_watched != NULL && strcmp(text, window->last_watched) == 0)) {
        cJSON_free(text);
        return;
    }
    cJSON_free(window->last_watched);
    window->last_watched = text;
    if (fprintf(window->watch_file, "%s\n", text) < 0 || fflush(window->watch_file) != 0) {
        struct problem problem;
        problem_set(&problem, "%s: cannot be written any further", window->options.watch_path);
        desk_complain(&window->desk, &problem);
        fclose(window->watch_file);
        window->watch_file = NULL;
    }
}
