// Finds out what the display does not show by itself, by opening the pages that do.

#include "lcd_typing.h"

#include <string.h>

// Taps the key until the screen stops changing. `*taps` counts those that changed it.
static bool tap_to_the_end(const struct typist *typist, enum pad_key key, int *taps)
{
    const struct lcd_screen *screen = &lcd_memory_at(typist)->screen;
    for (*taps = 0; *taps < SITUATION_MAX_PLIES; ++*taps) {
        struct lcd_screen before = *screen;
        if (!typist_tap(typist, key)) {
            return false;
        }
        if (memcmp(before.plies, screen->plies, sizeof before.plies) == 0) {
            break;
        }
    }
    return true;
}

static bool read_viewers(const struct typist *typist)
{
    const struct lcd_profile *profile = lcd_profile_of(situation_of(typist->device));
    int pages;
    if ((lcd_memory_at(typist)->roles & ROLE(ENDING)) != 0) {
        return typist_type(typist, "POS EN") && tap_to_the_end(typist, PAD_RIGHT, &pages) &&
               typist_tap(typist, PAD_EN);
    }
    return lcd_open(typist, profile->paths[ITEM_NOTATION]) &&
           tap_to_the_end(typist, PAD_RIGHT, &pages) && typist_close_all(typist) &&
           typist_type(typist, "POS EN");
}

// The only way to see where a set-up game began.
static bool read_from_the_start(const struct typist *typist)
{
    int undos;
    bool going = tap_to_the_end(typist, PAD_LEFT, &undos) && read_viewers(typist);
    for (; going && undos > 0; undos--) {
        going = typist_tap(typist, PAD_RIGHT);
    }
    return going;
}

bool lcd_learn_game(const struct typist *typist)
{
    const struct situation *situation = situation_of(typist->device);
    const struct lcd_memory *memory = lcd_memory_at(typist);
    if (!memory->is_confused && !situation->has_game &&
        (situation->screen == SCREEN_GAME || (memory->roles & ROLE(ENDING)) != 0)) {
        bool went_well = read_viewers(typist) &&
                         (memory->game.hidden_plies < 2 || situation->screen != SCREEN_GAME ||
                          read_from_the_start(typist));
        if (!went_well) {
            return false;
        }
    }
    return situation->has_game ||
           FAIL(typist->problem, "%s",
                situation->doubt != NULL ? situation->doubt : "the device is starting");
}

bool lcd_learn_settings(const struct typist *typist)
{
    const struct situation *situation = situation_of(typist->device);
    const struct lcd_profile *profile = lcd_profile_of(situation);
    bool going = true;
    for (int i = 0; going && i < profile->setting_count; i++) {
        const struct lcd_setting *setting = &profile->settings[i];
        // The time modes share one page, which shows the present mode's setting.
        bool is_open_already = i > 0 && cJSON_Compare(setting->path, setting[-1].path, true);
        if (!is_open_already && situation_setting(situation, setting->name)[0] == '\0') {
            going = lcd_open(typist, setting->path) && typist_close_all(typist);
        }
    }
    return going;
}
