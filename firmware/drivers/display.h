// The HD44780. It keeps a copy of what is shown and sends only what differs, since each byte
// takes 80 microseconds away from the search.
#pragma once

#include "screen.h"

struct display {
    struct screen shown;
};

// Takes 35 ms, and leaves the display on and blank.
void display_init(struct display *display);

void display_show(struct display *display, const struct screen *screen);

// For good: nothing may be shown afterwards.
void display_switch_off(void);
