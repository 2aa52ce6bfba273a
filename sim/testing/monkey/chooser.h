// What the monkey does next. It looks at the kind of screen that the firmware shows, and
// mostly does what leads further there: on the game screen a legal move, in a menu an item's key.
//
// An action is a line of script steps that never wait for the device, but for its first start. So
// any part of a list of actions is a script too, and takes no longer than the whole.
#pragma once

#include "profile.h"
#include "text_buffer.h"

// No action has more.
#define ACTION_MOST_KEYS 8

struct chooser {
    struct seeded random;
    bool faults;
    const struct key_paths *paths;
    int restlessness; // of this round: how many of 100 turns are not spent on a move
    bool wants_two_players;
};

struct chooser chooser_of_round(uint32_t seed, uint32_t round, bool faults,
                                const struct key_paths *paths);

// Appends one action. With fewer than ACTION_MOST_KEYS keys left, it has at most one.
void chooser_next_action(struct chooser *chooser, const struct device *device, uint32_t keys_left,
                         struct text_buffer *action);
