// A snapshot of all that scripts can see of a device.
#pragma once

#include "situation.h"

struct device_state {
    int64_t time;
    char lcd[LCD_ROWS][LCD_ROW_TEXT_SIZE]; // UTF-8, 20 characters each
    bool red, green, backlight, buzzer, display, powered, idle;
    uint32_t mhz;
    uint32_t contrast;
    int32_t cell_microvolts;
    char fen[FEN_SIZE];
};

void device_read_state(const struct device *device, struct device_state *state);
