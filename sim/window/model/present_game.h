// The device's game as the window lists it. Start with a zeroed struct.
//
// No firmware has a key for the player's resignation. The window leaves the device in its menu,
// where the clocks stand still, and counts the game as lost until the device is back in it.
#pragma once

#include "clocks.h"
#include "game_record.h"

struct present_game {
    struct situation situation; // as last taken over, so that it fits the record
    struct game_record record;
    struct clocks clocks; // as last shown
    bool saved_game_declined;
    bool is_resigned;
};

// The device's situation, with a resignation as its result if there is one. `room` may be used
// for it. Call this at each change of the device.
const struct situation *present_game_judge(struct present_game *game, const struct device *device,
                                           struct situation *room);

// True if anything differs from what was last taken over. `player` is the user's name.
bool present_game_update(struct present_game *game, const struct device *device,
                         const char *player);

// Puts the user's name into the record again, once it has changed.
void present_game_rename(struct present_game *game, const char *player);

// No human has moved or set up a position.
bool present_game_is_fresh(const struct present_game *game);

bool present_game_is_over(const struct present_game *game);
bool present_game_is_offered_resignation(const struct present_game *game);

// The device holds a saved game, and the user has not yet begun another.
bool present_game_offers_saved_one(const struct present_game *game);
