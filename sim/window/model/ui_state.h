// What the user has chosen to see and hear. None of it touches the device.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define UI_TEXT_SIZE 256

// The three views. Each has the device in it.
enum main_view {
    VIEW_PLAY,
    VIEW_STUDY,
    VIEW_BENCH,
    VIEW_COUNT
};

// The modal panels.
enum sheet {
    SHEET_NONE,
    SHEET_HELP,
    SHEET_OPTIONS,
    SHEET_NEW_GAME,
    SHEET_GAMES,
    SHEET_OPEN,
    SHEET_SAVE_PGN,
    SHEET_SAVE_TEST,
    SHEET_FIRMWARE,
    SHEET_REWIND,
    SHEET_WARNINGS,
    SHEET_CLOSE,
    SHEET_COUNT
};

enum board_colours {
    BOARD_WALNUT,
    BOARD_GREEN,
    BOARD_BLUE,
    BOARD_SLATE,
    BOARD_COLOURS_COUNT
};

struct ui_state {
    enum sheet sheet;
    bool device_alone, flipped;
    bool has_sound;
    bool screenshot_wanted;

    // These last from one start to the next.
    enum main_view view;
    enum board_colours board_colours;
    uint32_t width, height; // of the window, in the desktop's points; 0 until it has been open
    bool large_board, full_screen, muted;
    bool hides_answers;        // in a review, until the user has tried again
    char player[UI_TEXT_SIZE]; // the user's name
    char *firmware;            // the absolute path of the flash image that was last chosen, or NULL
};
