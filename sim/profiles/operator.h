// Works the device as a practised owner would: by tapping keys, and knowing only the situation
// (situation.h). So all that it does can be recorded.
//
// Each call blocks until it is done. It first closes whatever is open (menu, viewer, notice) and
// makes a thinking computer move; one that needs the menu after the end of a game starts a new
// game. If it cannot act it returns false and says why, in words for the user; a device
// that failed or a pace hook that cancelled end it in the same way.
#pragma once

#include "problem.h"
#include "situation.h"

// The keys that type a move, EN included. Returns their number.
#define OPERATOR_MOVE_KEYS 6
int operator_move_keys(chess_move move, enum pad_key keys[OPERATOR_MOVE_KEYS]);

// True if the device would take a move now. It presses nothing.
bool operator_can_move(const struct device *device, struct problem *problem);

bool operator_new_game(struct device *device, struct problem *problem);

// By the menu's words, as the situation names its settings. A detail of another time mode than the
// present one is refused. With `store` false it holds for this game only.
bool operator_set_option(struct device *device, const char *name, const char *value, bool store,
                         struct problem *problem);

// The same by an index into situation_values(). It first sets the time mode if the value needs it.
bool operator_choose(struct device *device, enum preference preference, int index, bool store,
                     struct problem *problem);

// Sets only the time mode that the preference needs.
bool operator_set_mode_for(struct device *device, enum preference preference, bool store,
                           struct problem *problem);

// Leaves the device in its menu, at the user's turn. There the clocks stand still.
bool operator_stop_clocks(struct device *device, struct problem *problem);

// Back to the user's last turn: one full move, or out of the end of the game.
bool operator_take_back(struct device *device, struct problem *problem);

// Loads the saved game.
bool operator_continue(struct device *device, struct problem *problem);

// Reads the viewers if the game is unknown and it is the user's turn. Unlike the others it closes
// nothing, so it leaves the device on the screen that it found. True if the game is known then.
bool operator_learn_game(struct device *device, struct problem *problem);

// Through the editor. The sides stay as they are, with the user to move.
bool operator_enter_position(struct device *device, const struct position *position,
                             struct problem *problem);

// Types a game of legal moves, with two human players and time per move for this game only.
// The device may end the game early, as with an unclaimed repetition: then it still returns true,
// `*typed` is less than `count`, and the situation's reason says why. `*typed` counts up meanwhile,
// for a pace hook to show.
bool operator_type_game(struct device *device, const struct position *start,
                        const chess_move *moves, int count, int *typed, struct problem *problem);
