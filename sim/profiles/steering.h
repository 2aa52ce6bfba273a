// Puts another move in place of the computer's last one, by keys alone: take its side away, undo,
// and type the moves. In a running game a device gives a side to the computer only by GO on that
// side's turn, so the computer gets its side back when it is next to move.
#pragma once

#include "problem.h"
#include "situation.h"

// Start with zeros.
struct steering {
    bool owes_side; // the computer has yet to get `side` back
    enum colour side;
    bool cannot_hand_back; // it would have changed the time mode
};

// The device's last ply was the computer's. `move` is legal in its place.
bool steering_replace_reply(struct steering *steering, struct device *device, chess_move move,
                            struct problem *problem);

// Whether the device waits for a move of the side that was taken from the computer.
bool steering_is_owed_turn(const struct steering *steering, const struct device *device);

// At such a turn: makes the computer think. If the device would give up its clocks for that, it
// sets `cannot_hand_back` instead, and the caller has to play that side with steering_play.
bool steering_hand_back(struct steering *steering, struct device *device, struct problem *problem);
bool steering_play(struct device *device, chess_move move, struct problem *problem);
