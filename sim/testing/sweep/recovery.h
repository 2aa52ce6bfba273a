// What a user finds who switches a device on and loads the saved game. It is all learned by keys,
// screen and serial line, so the firmware's own loading is what is tested.
#pragma once

#include "device_state.h"
#include "firmware.h"
#include "text_buffer.h"

// Start with `struct recovery recovery = {0}`.
struct recovery {
    struct text_buffer settings;    // the stored ones
    struct text_buffer game;        // the answer to `load`, the moves, sides, clocks and settings
    struct text_buffer keys;        // that led to the answer
    struct device_state state;      // at the answer
    char answer[LCD_ROW_TEXT_SIZE]; // the row that says whether the game was loaded
};

// With `firmware` NULL it runs the built-in firmware.
void recovery_try(struct recovery *recovery, const struct board_setup *setup,
                  const struct firmware *firmware);

void recovery_free(struct recovery *recovery);
