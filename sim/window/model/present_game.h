// The device's game as the window lists it. Start with a zeroed struct.
#pragma once

#include "game_record.h"

struct present_game {
    struct situation situation; // as last taken over, so that it fits the record
    struct game_record record;
    bool saved_game_declined;
};

// True if anything differs from what was last taken over.
bool present_game_update(struct present_game *game, const struct situation *situation);

// No human has moved or set up a position.
bool present_game_is_fresh(const struct present_game *game);

bool present_game_is_over(const struct present_game *game);
bool present_game_is_offered_resignation(const struct present_game *game);

// The device holds a saved game, and the user has not yet begun another.
bool present_game_offers_saved_one(const struct present_game *game);
