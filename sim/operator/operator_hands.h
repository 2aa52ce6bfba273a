// The small steps that the operator's jobs are made of. Private to this layer.
// Each returns false, with the problem set, if it cannot be done.
#pragma once

#include "device.h"
#include "problem.h"

struct hands {
    struct device *device;
    struct problem *problem;
};

// Taps a key, and waits until the device has dealt with it or has begun to think.
bool hands_tap(const struct hands *hands, enum pad_key key);

// Taps the keys named by letters: a to h for the square keys, and M for MENU.
bool hands_spell(const struct hands *hands, const char *letters);

// Whether a screen of this kind is shown, with a name that starts so.
bool hands_see(const struct hands *hands, enum announced_screen screen, const char *name);

// The same, as something that has to be so.
bool hands_expect(const struct hands *hands, enum announced_screen screen, const char *name);

// The question that follows the end of a game is shown.
bool hands_see_game_over(const struct hands *hands);

// Goes to the user's turn, or to the question after the end of the game.
bool hands_close_all(const struct hands *hands);

// Goes to the user's turn, starting a new game if the old one is over.
bool hands_reach_turn(const struct hands *hands);

// Why the device takes no keys at all, or NULL.
const char *hands_obstacle(const struct device *device);

// The two keys of a square.
void hands_square_keys(int square, enum pad_key keys[2]);
