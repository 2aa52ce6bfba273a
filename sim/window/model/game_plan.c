#include "game_plan.h"

#include <stdlib.h>
#include <string.h>

#define CLUB_RATING 1500 // for whoever has lost against full strength

static int full_strength(const struct situation *situation, enum preference preference)
{
    return situation_values(situation, preference)->count - 1;
}

// The device keeps the values of the other time modes, so these count too.
static int choice_in_any_mode(const struct situation *situation, enum preference preference)
{
    const struct preference_values *offer = situation_values(situation, preference);
    for (int i = 0; i < offer->count; i++) {
        if (strcmp(offer->values[i].word, situation_setting(situation, offer->option)) == 0) {
            return i;
        }
    }
    if (preference == PREFERENCE_STRENGTH || preference == PREFERENCE_RATING) {
        return full_strength(situation, preference);
    }
    return preference == PREFERENCE_MOVE_TIME ? offer->count / 3 : 0;
}

struct game_plan game_plan_of(const struct situation *situation)
{
    struct game_plan plan = {.profile = situation->profile,
                             .on_clocks = situation_choice(situation, PREFERENCE_GAME_TIME) >= 0};
    for (enum preference preference = 0; preference < PREFERENCE_COUNT; preference++) {
        plan.choices[preference] = choice_in_any_mode(situation, preference);
    }
    // No handicap is to hold that the player has not asked for, or that the sheet does not show.
    plan.choices[PREFERENCE_FACTOR] = 0;
    if (!plan.on_clocks) {
        plan.choices[PREFERENCE_BONUS] = 0;
    }
    if (game_plan_opponent(situation) == PREFERENCE_RATING) {
        plan.choices[PREFERENCE_STRENGTH] = full_strength(situation, PREFERENCE_STRENGTH);
    }
    return plan;
}

enum preference game_plan_opponent(const struct situation *situation)
{
    return situation_values(situation, PREFERENCE_RATING)->count > 0 ? PREFERENCE_RATING
                                                                     : PREFERENCE_STRENGTH;
}

bool game_plan_uses(const struct game_plan *plan, const struct situation *situation,
                    enum preference preference)
{
    if (plan->profile != situation->profile ||
        situation_values(situation, preference)->count == 0) {
        return false;
    }
    switch (preference) {
    case PREFERENCE_SIDES:
        return true;
    case PREFERENCE_STRENGTH:
    case PREFERENCE_RATING:
        return plan->choices[PREFERENCE_SIDES] != SIDES_TWO_PLAYERS;
    case PREFERENCE_MOVE_TIME:
        return !plan->on_clocks;
    case PREFERENCE_MATE_DEPTH:
        return false;
    default:
        return plan->on_clocks;
    }
}

static int club_rating(const struct situation *situation)
{
    const struct preference_values *ratings = situation_values(situation, PREFERENCE_RATING);
    int index = ratings->count - 1;
    while (index >= 0 && strtol(ratings->values[index].word, NULL, 10) != CLUB_RATING) {
        index--;
    }
    return index;
}

int game_plan_next_rating(const struct situation *situation)
{
    const bool *computer_plays = situation->computer_plays;
    int present = situation_choice(situation, PREFERENCE_RATING);
    struct position initial;
    position_set_initial(&initial);
    if (present < 0 || !situation_game_is_over(situation) ||
        computer_plays[WHITE] == computer_plays[BLACK] ||
        situation->game.start.key != initial.key) {
        return -1;
    }
    bool is_full = present == full_strength(situation, PREFERENCE_RATING);
    if (strcmp(situation->result, computer_plays[WHITE] ? "0-1" : "1-0") == 0) {
        return is_full ? present : present + 1;
    }
    if (strcmp(situation->result, computer_plays[WHITE] ? "1-0" : "0-1") == 0) {
        return is_full ? club_rating(situation) : present - (present > 0);
    }
    return present;
}
