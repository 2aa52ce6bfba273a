// The options of the menu. Each holds the index of one of its values.
//
// The order of the settings and of their values is part of the backup format: only append.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum setting {
    SETTING_BOOK,
    SETTING_MODE,
    SETTING_TIME_PER_MOVE, // the details of each mode, in the order of enum mode
    SETTING_GAME_IN,
    SETTING_TOURNAMENT,
    SETTING_ANALYSIS,
    SETTING_MATE_IN,
    SETTING_SOFT_TPM,
    SETTING_FISCHER_DELAY,
    SETTING_PLAYER_BONUS,
    SETTING_PLAYER_FACTOR,
    SETTING_COLOUR,
    SETTING_BLUR,
    SETTING_TURBO,
    SETTING_DISP,
    SETTING_LIGHT,
    SETTING_BEEP,
    SETTING_RATING,
    SETTING_COUNT
};

enum mode {
    MODE_TIME_PER_MOVE,
    MODE_GAME_IN,
    MODE_TOURNAMENT,
    MODE_ANALYSIS,
    MODE_MATE_IN
};
enum computer_side {
    COMPUTER_NONE,
    COMPUTER_WHITE,
    COMPUTER_BLACK,
    COMPUTER_RANDOM
};
enum turbo {
    TURBO_ECO,
    TURBO_OFF,
    TURBO_TURBO,
    TURBO_HYPER
};
enum light {
    LIGHT_OFF,
    LIGHT_AUTO,
    LIGHT_ON
};
enum beep {
    BEEP_OFF,
    BEEP_CLICK,
    BEEP_COMPUTER,
    BEEP_ON
};

struct setting_value {
    const char *text;
    uint32_t amount; // seconds for a time; else the factor, moves, MHz, percent or Elo; 1 for "on"
};

struct setting_info {
    const char *name;
    const struct setting_value *values;
    uint8_t count;
    uint8_t factory;
};

extern const struct setting_info setting_infos[SETTING_COUNT];

struct settings {
    uint8_t values[SETTING_COUNT];
};

void settings_reset(struct settings *settings);
bool settings_are_defaults(const struct settings *settings);

const char *settings_text(const struct settings *settings, enum setting setting);
uint32_t settings_amount(const struct settings *settings, enum setting setting);

enum mode settings_mode(const struct settings *settings);

// The setting that holds the details of the present mode.
enum setting settings_details(const struct settings *settings);

// Game-in and tournament: each side has a clock that runs down.
bool settings_have_clocks(const struct settings *settings);

// Contrast, light and beep: they suit the room rather than the game.
bool setting_is_comfort(enum setting setting);
