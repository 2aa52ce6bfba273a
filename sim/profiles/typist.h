// The small steps that all typing on a device is made of, for the operator and the profiles.
// Each returns false, with the problem set, if it cannot be done.
#pragma once

#include "problem.h"
#include "situation.h"

struct typist {
    struct device *device;
    struct problem *problem;
};

// Taps a key, and waits until the device has dealt with it or has begun to think.
bool typist_tap(const struct typist *typist, enum pad_key key);

// Taps the keys of a path such as "MENU B2 A1".
bool typist_type(const struct typist *typist, const char *path);

// Whether a screen of this kind is shown, with a name that starts so.
bool typist_see(const struct typist *typist, enum screen_kind screen, const char *name);

// The same, as something that has to be so.
bool typist_expect(const struct typist *typist, enum screen_kind screen, const char *name);

// The question that follows the end of a game is shown.
bool typist_see_game_over(const struct typist *typist);

// Goes to the user's turn, or to the question after the end of the game.
bool typist_close_all(const struct typist *typist);

// Goes to the user's turn, starting a new game if the old one is over.
bool typist_reach_turn(const struct typist *typist);

// For a job that has failed half-way: goes back to the game, keeps the first problem, and is false.
bool typist_give_up(const struct typist *typist);

// On an option's page: takes the value shown, leaves the menu, and says whether to store it.
bool typist_take_value(const struct typist *typist, bool store);

// After a request to load: closes the answer, and fails with it unless a game was loaded.
bool typist_close_load(const struct typist *typist);

// The editor has a page for each kind of piece, White's first, and from the king down.
bool typist_fill_piece_pages(const struct typist *typist, const struct position *position);
bool typist_fill_en_passant_page(const struct typist *typist, const struct position *position);

// Why the device takes no keys at all, or NULL.
const char *typist_obstacle(const struct device *device);

// The two keys of a square.
void typist_square_keys(int square, enum pad_key keys[2]);
