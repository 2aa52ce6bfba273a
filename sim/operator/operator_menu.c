// The operator's jobs that lie in the menu.

#include "operator.h"

#include "allocation.h"
#include "operator_hands.h"

#include <stdio.h>
#include <string.h>

#define DETAILS "Mdb"

// No option has more values. Contrast does not wrap, so both directions are tried.
#define MOST_VALUES 11

static const struct {
    const char *name;
    const char *path;
} option_paths[] = {
    {"book", "Mbd"},           {"mode", "Mda"},           {"time per move", DETAILS},
    {"game in", DETAILS},      {"tournament", DETAILS},   {"mate in", DETAILS},
    {"soft TPM", "Mdc"},       {"Fischer delay", "Mdda"}, {"player bonus", "Mddb"},
    {"player factor", "Mddc"}, {"colour", "Mea"},         {"blur", "Meb"},
    {"turbo", "Mec"},          {"disp", "Med"},           {"light", "Mee"},
    {"beep", "Mef"},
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

// For a job that has failed in the menu: goes back to the game, keeping the first problem.
static bool give_up(const struct hands *hands)
{
    struct problem ignored;
    hands_close_all(&(struct hands){hands->device, &ignored});
    return false;
}

static bool turn_to_value(const struct hands *hands, const char *name, const char *value)
{
    char wanted[2 * ANNOUNCED_TEXT_SIZE];
    snprintf(wanted, sizeof wanted, "%s=%s", name, value);
    for (int taps = 0; taps < 2 * MOST_VALUES; taps++) {
        if (strcmp(device_announced(hands->device)->screen_name, wanted) == 0) {
            return true;
        }
        if (!hands_tap(hands, taps < MOST_VALUES ? PAD_RIGHT : PAD_LEFT)) {
            return false;
        }
    }
    return FAIL(hands->problem, "'%s' is no value of %s", value, name);
}

bool operator_set_option(struct device *device, const char *name, const char *value, bool store,
                         struct problem *problem)
{
    const struct hands hands = {device, problem};
    const char *path = path_to(name);
    if (path == NULL) {
        return FAIL(problem, "the device has no option '%s'", name);
    }
    if (!hands_reach_turn(&hands)) {
        return false;
    }
    const char *mode = announced_setting(device_announced(device), "mode");
    if (strcmp(path, DETAILS) == 0 && strcmp(name, mode) != 0) {
        return FAIL(problem, "the time mode is %s, not %s", mode, name);
    }
    if (!hands_spell(&hands, path) || !turn_to_value(&hands, name, value) ||
        !hands_tap(&hands, PAD_EN) || !hands_expect(&hands, ANNOUNCED_MENU, "")) {
        return give_up(&hands);
    }
    if (!hands_tap(&hands, PAD_MENU)) {
        return false;
    }
    bool asked = hands_see(&hands, ANNOUNCED_DIALOGUE, "keep the new");
    return !asked || hands_tap(&hands, store ? PAD_EN : PAD_CL);
}

bool operator_new_game(struct device *device, struct problem *problem)
{
    const struct hands hands = {device, problem};
    return hands_close_all(&hands) && (hands_see_game_over(&hands) || hands_spell(&hands, "Ma")) &&
           hands_tap(&hands, PAD_EN);
}

bool operator_continue(struct device *device, struct problem *problem)
{
    const struct hands hands = {device, problem};
    if (!hands_reach_turn(&hands) || !hands_spell(&hands, "Mba")) {
        return false;
    }
    if (!hands_expect(&hands, ANNOUNCED_DIALOGUE, "game loaded")) {
        return give_up(&hands);
    }
    return hands_tap(&hands, PAD_EN);
}
