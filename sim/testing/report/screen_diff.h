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

// `condition` may be NULL. With `forbidden` it is one that holds but must not, and what it has
// found is marked. So is the text of a `not_screen`.
void screen_diff_make(const struct condition *condition, bool forbidden,
                      const struct device_state *state, struct screen_diff *diff);
