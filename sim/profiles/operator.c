#include "operator.h"

#include "profile.h"

#include <string.h>

static const char *const why_no_move[SCREEN_KIND_COUNT] = {
    [SCREEN_UNKNOWN] = "the device is starting",
    [SCREEN_BUSY] = "the device is testing its batteries",
    [SCREEN_THINKING] = "the computer is thinking",
    [SCREEN_DIALOGUE] = "the device is waiting for an answer on its display",
    [SCREEN_MENU] = "the device is in its menu",
    [SCREEN_OPTION] = "the device is in its menu",
    [SCREEN_VIEWER] = "the device is showing another page",
    [SCREEN_EDITOR] = "the device is in its position editor",
    [SCREEN_HALTED] = "the device has stopped",
};

static const enum pad_key promotion_keys[PIECE_TYPE_COUNT] = {
    [QUEEN] = PAD_A1,
    [ROOK] = PAD_B2,
    [BISHOP] = PAD_C3,
    [KNIGHT] = PAD_D4,
};

int operator_move_keys(chess_move move, enum pad_key keys[OPERATOR_MOVE_KEYS])
{
    typist_square_keys(move_from(move), keys);
    typist_square_keys(move_to(move), keys + 2);
    int count = 4;
    if (move_promotion(move) != NO_PIECE_TYPE) {
        keys[count++] = promotion_keys[move_promotion(move)];
    }
    keys[count++] = PAD_EN;
    return count;
}

bool operator_can_move(const struct device *device, struct problem *problem)
{
    const struct situation *situation = situation_of(device);
    const char *obstacle = typist_obstacle(device);
    if (obstacle != NULL) {
        return FAIL(problem, "%s", obstacle);
    }
    if (situation_game_is_over(situation_of(device))) {
        return FAIL(problem, "the game is over: %s", situation->reason);
    }
    return situation->screen == SCREEN_GAME || FAIL(problem, "%s", why_no_move[situation->screen]);
}

static const struct profile *profile_of(const struct device *device)
{
    return situation_of(device)->profile;
}

bool operator_new_game(struct device *device, struct problem *problem)
{
    const struct typist typist = {device, problem};
    return typist_close_all(&typist) &&
           (typist_see_game_over(&typist) ? typist_tap(&typist, PAD_EN)
                                          : profile_of(device)->new_game(&typist));
}

bool operator_continue(struct device *device, struct problem *problem)
{
    const struct typist typist = {device, problem};
    return typist_reach_turn(&typist) && profile_of(device)->ask_to_load(&typist) &&
           typist_close_load(&typist);
}

bool operator_learn_game(struct device *device, struct problem *problem)
{
    const struct typist typist = {device, problem};
    const char *obstacle = typist_obstacle(device);
    if (situation_of(device)->has_game) {
        return true;
    }
    if (obstacle != NULL || profile_of(device)->learn_game == NULL) {
        return FAIL(problem, "%s",
                    obstacle != NULL ? obstacle : "the device has not told its game");
    }
    return profile_of(device)->learn_game(&typist);
}

bool operator_enter_position(struct device *device, const struct position *position,
                             struct problem *problem)
{
    const struct typist typist = {device, problem};
    const char *flaw = rules_validate(position);
    if (flaw != NULL) {
        return FAIL(problem, "illegal position: %s", flaw);
    }
    return typist_reach_turn(&typist) && profile_of(device)->enter_position(&typist, position);
}

bool operator_set_option(struct device *device, const char *name, const char *value, bool store,
                         struct problem *problem)
{
    const struct typist typist = {device, problem};
    return typist_reach_turn(&typist) &&
           profile_of(device)->set_option(&typist, name, value, store);
}

bool operator_set_mode_for(struct device *device, enum preference preference, bool store,
                           struct problem *problem)
{
    const char *mode = situation_values(situation_of(device), preference)->mode;
    return operator_set_option(device, profile_of(device)->mode_option, mode, store, problem);
}

bool operator_choose(struct device *device, enum preference preference, int index, bool store,
                     struct problem *problem)
{
    const struct situation *situation = situation_of(device);
    const struct preference_values *offer = situation_values(situation, preference);
    const char *mode = situation_setting(situation, situation->profile->mode_option);
    bool needs_mode = offer->mode != NULL && strcmp(mode, offer->mode) != 0;
    return (!needs_mode || operator_set_mode_for(device, preference, store, problem)) &&
           operator_set_option(device, offer->option, offer->values[index].word, store, problem);
}

bool operator_stop_clocks(struct device *device, struct problem *problem)
{
    const struct typist typist = {device, problem};
    return typist_close_all(&typist) && operator_can_move(device, problem) &&
           typist_tap(&typist, PAD_MENU);
}

bool operator_take_back(struct device *device, struct problem *problem)
{
    const struct typist typist = {device, problem};
    if (!typist_close_all(&typist)) {
        return false;
    }
    if (situation_of(device)->topic == TOPIC_NEXT_GAME) {
        return FAIL(problem, "the device takes no move of this game back");
    }
    if (typist_see_game_over(&typist)) {
        // After a fallen flag CL only goes on with the game, so there is still a move to undo.
        bool takes_back = situation_of(device)->topic == TOPIC_TAKE_BACK;
        if (!typist_tap(&typist, PAD_CL)) {
            return false;
        }
        if (takes_back && !situation_game_is_over(situation_of(device))) {
            return true;
        }
    }
    if (situation_of(device)->has_game && situation_of(device)->game.ply < 2) {
        return FAIL(problem, "there is no full move to take back");
    }
    return typist_tap(&typist, PAD_LEFT);
}

// A notice about the batteries may come between any two keys.
static bool type_move(const struct typist *typist, chess_move move)
{
    const struct followed_game *game = &situation_of(typist->device)->game;
    int ply = game->ply;
    enum pad_key keys[OPERATOR_MOVE_KEYS];
    int count = operator_move_keys(move, keys);
    for (int i = 0; i < count; i++) {
        if (!typist_close_all(typist) || !typist_tap(typist, keys[i])) {
            return false;
        }
    }
    return (game->ply == ply + 1 && game->moves[ply] == move) ||
           FAIL(typist->problem, "the device did not take ply %d", ply + 1);
}

static bool set_up(struct device *device, const struct position *start, struct problem *problem)
{
    struct position initial;
    position_set_initial(&initial);
    bool from_initial = start->key == initial.key;
    if ((from_initial && !operator_new_game(device, problem)) ||
        !operator_choose(device, PREFERENCE_SIDES, SIDES_TWO_PLAYERS, false, problem) ||
        !operator_set_mode_for(device, PREFERENCE_MOVE_TIME, false, problem)) {
        return false;
    }
    // A computer that plays White has moved already, and a single ply cannot be undone.
    return (from_initial && situation_of(device)->game.ply == 0) ||
           operator_enter_position(device, start, problem);
}

bool operator_type_game(struct device *device, const struct position *start,
                        const chess_move *moves, int count, int *typed, struct problem *problem)
{
    const struct typist typist = {device, problem};
    *typed = 0;
    if (!set_up(device, start, problem)) {
        return false;
    }
    for (; *typed < count && !situation_game_is_over(situation_of(device)); ++*typed) {
        if (!type_move(&typist, moves[*typed])) {
            return false;
        }
    }
    return true;
}
