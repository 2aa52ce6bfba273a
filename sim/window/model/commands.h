// What the user can ask of the window. One table gives each command its button, its tip, its
// shortcut and its line in the help.
#pragma once

#include "model.h"

#include <SDL_keyboard.h>

enum command_id {
    COMMAND_NEW_GAME,
    COMMAND_SIDE,
    COMMAND_LEVEL,
    COMMAND_TAKE_BACK,
    COMMAND_CONTINUE,
    COMMAND_FLIP,
    COMMAND_FIRST_PLY,
    COMMAND_PREVIOUS_PLY,
    COMMAND_NEXT_PLY,
    COMMAND_LAST_PLY,
    COMMAND_PLAY_ON,
    COMMAND_OPEN,
    COMMAND_PASTE,
    COMMAND_COPY_FEN,
    COMMAND_COPY_PGN,
    COMMAND_SAVE_PGN,
    COMMAND_BRIEF_STATE,
    COMMAND_FULL_STATE,
    COMMAND_TERRITORY,
    COMMAND_HINTS,
    COMMAND_ENQUIRE,
    COMMAND_WHAT_IF,
    COMMAND_PAUSE,
    COMMAND_SCREENSHOT,
    COMMAND_SAVE_TEST,
    COMMAND_REWIND,
    COMMAND_CHESSBOARD,
    COMMAND_BENCH,
    COMMAND_FIRMWARE,
    COMMAND_SOUND,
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

// Whether its shortcut works while this sheet is open. None that reaches the game does.
bool command_passes_sheet(enum command_id id, enum sheet sheet);

// For those that switch something on and off.
bool command_is_on(const struct model *model, enum command_id id);

// COMMAND_COUNT if the key is no shortcut.
enum command_id command_for_key(const SDL_Keysym *key);

// Such as "Ctrl+Shift+C".
struct shortcut_name {
    char text[32];
};
struct shortcut_name command_shortcut_name(enum command_id id);
