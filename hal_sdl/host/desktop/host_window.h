// The window on the host's desktop, as a place to show a picture. Main thread only.
#pragma once

#include "raster.h"

struct window_size {
    int width, height;
};

// Comes first. With no display it fails, and says so in SDL_GetError().
bool host_window_start_video(void);

// The window gets the `former` size, unless that is 0 by 0, and else the
// `usual` one, multiplied on a screen that is several times as large. Either shrinks to fit the
// desktop.
struct host_window *host_window_open(const char *title, struct window_size usual,
                                     struct window_size former);
void host_window_close(struct host_window *window);

void host_window_set_icon(struct host_window *window, const struct picture *icon);

void host_window_set_full_screen(struct host_window *window, bool is_full);

// Only while this is on does the keyboard give text, and may an input method step in.
void host_window_take_text(bool takes);

// These three count in the desktop's points, as mouse events do.
void host_window_set_smallest(struct host_window *window, struct window_size size);
void host_window_reshape(struct host_window *window, float width_factor,
                         struct window_size smallest);

// False while the desktop decides the size, as in full screen.
bool host_window_own_size(const struct host_window *window, struct window_size *size);

// On a HiDPI screen a point is more than one pixel.
struct window_size host_window_pixels(const struct host_window *window);
struct point host_window_to_pixels(const struct host_window *window, int x, int y);

// Shows the picture, of which only `changed` is new.
void host_window_show(struct host_window *window, const struct picture *picture,
                      struct pixel_area changed);

// The desktop has dropped what was shown; the next host_window_show() sends all of it.
void host_window_forget(struct host_window *window);
