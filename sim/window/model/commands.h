// What the user can ask of the window. One table gives each command its button, its tip, its
// shortcut and its line in the help.
#pragma once

#include "model.h"

#include <SDL_keyboard.h>

enum command_id {
    // Playing
    COMMAND_NEW_GAME,
    COMMAND_CONTINUE,
    COMMAND_TAKE_BACK,
    COMMAND_RESIGN,
    COMMAND_FLIP,
    COMMAND_FIRST_PLY,
    COMMAND_PREVIOUS_PLY,
    COMMAND_NEXT_PLY,
    COMMAND_LAST_PLY,
    COMMAND_PLAY_ON,

    // Files
    COMMAND_OPEN,
    COMMAND_KEPT_GAMES,
    COMMAND_GAMES,
    COMMAND_PREVIOUS_GAME,
    COMMAND_NEXT_GAME,
    COMMAND_PASTE,
    COMMAND_COPY_FEN,
    COMMAND_COPY_PGN,
    COMMAND_SAVE,

    // Studying
    COMMAND_REVIEW,
    COMMAND_SET_UP,
    COMMAND_FIND_MATE,
    COMMAND_PREVIOUS_MISTAKE,
    COMMAND_NEXT_MISTAKE,
    COMMAND_TRY_AGAIN,
    COMMAND_BRIEF_STATE,
    COMMAND_FULL_STATE,
    COMMAND_TERRITORY,
    COMMAND_HINTS,
    COMMAND_ENQUIRE,
    COMMAND_WHAT_IF,

    // The bench
    COMMAND_PAUSE,
    COMMAND_WARNINGS,
    COMMAND_SCREENSHOT,
    COMMAND_SAVE_TEST,
    COMMAND_REWIND,

    // The window. The views are in the order of enum main_view.
    COMMAND_PLAY,
    COMMAND_STUDY,
    COMMAND_BENCH,
    COMMAND_LARGE_BOARD,
    COMMAND_FULL_SCREEN,
    COMMAND_DEVICE_ALONE,
    COMMAND_SOUND,
    COMMAND_FIRMWARE,
    COMMAND_OPTIONS,
    COMMAND_TAKE_OFFER,
    COMMAND_HELP,
    COMMAND_QUIT,
    COMMAND_COUNT
};

struct shortcut {
    SDL_Keycode symbol;
    int modifiers; // of KMOD_CTRL, KMOD_ALT and KMOD_SHIFT
};

struct command {
    const char *label;
    const char *tip;
    struct shortcut shortcut;
    void (*run)(struct model *model, int argument);
    int argument;
};

extern const struct command commands[COMMAND_COUNT];

void command_run(struct model *model, enum command_id id);

// Whether its shortcut works now. While a sheet is open or a position is being set up, the keyboard
// is theirs, and none that reaches the game does.
bool command_has_shortcut_now(const struct model *model, enum command_id id);

// For those that switch something on and off.
bool command_is_on(const struct model *model, enum command_id id);

// COMMAND_COUNT if the key is no shortcut. While studying, the left and right arrows browse too.
enum command_id command_for_key(const struct model *model, const SDL_Keysym *key);

// Such as "Ctrl+Shift+C".
struct shortcut_name {
    char text[32];
};
struct shortcut_name command_shortcut_name(enum command_id id);
