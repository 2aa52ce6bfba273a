// The ways through our firmware's menu.

#include "built_in.h"

#include "allocation.h"

#include <stdio.h>
#include <string.h>

#define DETAILS "MENU D4 B2"

// No option has more values. Contrast does not wrap, so both directions are tried.
#define MOST_VALUES 22

static const struct {
    const char *name;
    const char *path;
} option_paths[] = {
    {"book", "MENU B2 D4"},
    {"mode", "MENU D4 A1"},
    {"time per move", DETAILS},
    {"game in", DETAILS},
    {"tournament", DETAILS},
    {"mate in", DETAILS},
    {"soft TPM", "MENU D4 C3"},
    {"Fischer delay", "MENU D4 D4 A1"},
    {"player bonus", "MENU D4 D4 B2"},
    {"player factor", "MENU D4 D4 C3"},
    {"colour", "MENU E5 A1"},
    {"blur", "MENU E5 B2"},
    {"turbo", "MENU E5 C3"},
    {"disp", "MENU E5 D4"},
    {"light", "MENU E5 E5"},
    {"beep", "MENU E5 F6"},
    {"rating", "MENU E5 G7"},
};

static const char *path_to(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(option_paths); i++) {
        if (strcmp(name, option_paths[i].name) == 0) {
            return option_paths[i].path;
        }
    }
    return NULL;
}

static bool turn_to_value(const struct typist *typist, const char *name, const char *value)
{
    char wanted[2 * SITUATION_TEXT_SIZE];
    snprintf(wanted, sizeof wanted, "%s=%s", name, value);
    for (int taps = 0; taps < 2 * MOST_VALUES; taps++) {
        if (strcmp(situation_of(typist->device)->screen_name, wanted) == 0) {
            return true;
        }
        if (!typist_tap(typist, taps < MOST_VALUES ? PAD_RIGHT : PAD_LEFT)) {
            return false;
        }
    }
    return FAIL(typist->problem, "'%s' is no value of %s", value, name);
}

bool built_in_set_option(const struct typist *typist, const char *name, const char *value,
                         bool store)
{
    const char *path = path_to(name);
    if (path == NULL) {
        return FAIL(typist->problem, "the device has no option '%s'", name);
    }
    const char *mode = situation_setting(situation_of(typist->device), "mode");
    if (strcmp(path, DETAILS) == 0 && strcmp(name, mode) != 0) {
        return FAIL(typist->problem, "the time mode is %s, not %s", mode, name);
    }
    return typist_type(typist, path) && turn_to_value(typist, name, value)
               ? typist_take_value(typist, store)
               : typist_give_up(typist);
}

bool built_in_new_game(const struct typist *typist)
{
    return typist_type(typist, "MENU A1 EN");
}

bool built_in_ask_to_load(const struct typist *typist)
{
    return typist_type(typist, built_in_profile.paths.load);
}
