// What the New game sheet chooses. Each choice is an index into situation_values().
#pragma once

#include "situation.h"

struct game_plan {
    // Whose values these are. With any other, the plan leaves the settings as they are.
    const struct profile *profile;
    bool on_clocks;
    int choices[PREFERENCE_COUNT];
};

// As the device is set. A setting that is unknown, or no choice of the sheet, gets a usual value.
struct game_plan game_plan_of(const struct situation *situation);

// PREFERENCE_RATING if the firmware has ratings, and else PREFERENCE_STRENGTH.
enum preference game_plan_opponent(const struct situation *situation);

// Whether the device has to be told this choice.
bool game_plan_uses(const struct game_plan *plan, const struct situation *situation,
                    enum preference preference);

// The rating to try after this game, or -1 if it was no finished game against a computer that has
// ratings.
int game_plan_next_rating(const struct situation *situation);
