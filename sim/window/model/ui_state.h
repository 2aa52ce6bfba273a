// What the user has chosen to see and hear. None of it touches the device.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// The modal panels.
enum sheet {
    SHEET_NONE,
    SHEET_HELP,
    SHEET_SIDE,
    SHEET_LEVEL,
    SHEET_OPEN,
    SHEET_SAVE_PGN,
    SHEET_SAVE_TEST,
    SHEET_FIRMWARE,
    SHEET_REWIND,
    SHEET_CLOSE,
    SHEET_COUNT
};

struct ui_state {
    enum sheet sheet;
    bool show_chessboard, show_bench, flipped;
    bool has_sound, muted;
    bool screenshot_wanted;
    char *firmware; // the absolute path of the flash image that was last chosen, or NULL
};
