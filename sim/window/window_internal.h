// What the parts of the window share.
//
//   window.c         opening and closing
//   window_pace.c    the pace hooks, inside which the three below happen
//   window_events.c  keyboard, mouse and desktop
//   window_frame.c   drawing
//   window_watch.c   what is shown, as JSON Lines
#pragma once

#include "driver.h"
#include "host_sound.h"
#include "host_window.h"
#include "views.h"
#include "window.h"

#include <SDL_events.h>
#include <stdio.h>

// What the front panel shows of the board. It is compared by bytes.
struct glance {
    struct lcd_frame frame;
    struct board_outputs outputs;
    uint32_t keys, contrast, warning_count;
    enum power_source source;
    int percent_achieved;
    bool busy;
    size_t job_count;
};

struct window {
    struct window_options options;
    struct host_window *host;
    struct host_sound *sound;
    struct model model;
    struct driver driver;
    struct view view;

    // Times on the host's clock.
    int64_t served_at;
    int64_t lively_until; // something is going on, so the device is looked at more often
    int64_t redraw_at;    // for what changes with time alone
    int64_t tip_due_at;

    SDL_KeyboardEvent last_press;

    bool must_draw;
    struct glance glance;    // as last drawn
    float layout_width;      // likewise
    struct window_size size; // likewise, in points

    FILE *watch_file;
    struct text_buffer last_watched;
};

bool window_pace(void *context, const struct device *device, int64_t *until);
bool window_pace_aside(void *context, const struct device *device, int64_t *until);
void window_hear_change(void *context, const struct device *device);

// Waits up to this long for an event, and handles those that there are.
void window_handle_events(struct window *window, int64_t patience);

// A pass over the views, and then the actions that they have queued. It paints nothing.
void window_run_views(struct window *window);

// Paints and shows what has changed, if anything can have.
void window_show_frame(struct window *window);

struct window_size window_smallest_size(float layout_width);
void window_set_icon(struct window *window);

// Takes the views' items, and writes a line if it differs from the last.
void window_write_watch(struct window *window, const struct text_buffer *items);
