// The screen that a condition asks for, laid over the one that is shown.
#pragma once

#include "condition.h"

struct screen_diff {
    // Twenty characters each, or empty where the condition says nothing. A `screen` text lies
    // where it fits best.
    char expected[LCD_ROWS][4 * LCD_COLUMNS + 1];
    uint32_t differences[LCD_ROWS]; // one bit a column, the leftmost lowest
    bool expects_text;
};

// `condition` may be NULL.
void screen_diff_make(const struct condition *condition, const struct device_state *state,
                      struct screen_diff *diff);
