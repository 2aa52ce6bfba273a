#include "steering.h"

#include "operator.h"
#include "profile.h"

bool steering_play(struct device *device, chess_move move, struct problem *problem)
{
    const struct typist typist = {device, problem};
    const struct followed_game *game = &situation_of(device)->game;
    int ply = game->ply;
    enum pad_key keys[OPERATOR_MOVE_KEYS];
    int count = operator_move_keys(move, keys);
    for (int i = 0; i < count; i++) {
        if (!typist_tap(&typist, keys[i])) {
            return false;
        }
    }
    return (game->ply == ply + 1 && game->moves[ply] == move) ||
           FAIL(problem, "the device did not take ply %d", ply + 1);
}

// The device undoes two plies at a time, so a lone first ply needs any second one.
static bool undo_to_at_most(struct device *device, int ply, struct problem *problem)
{
    const struct followed_game *game = &situation_of(device)->game;
    if (game->ply <= ply) {
        return true;
    }
    if (game->ply == 1) {
        struct move_list legal;
        rules_legal_moves(&game->position, &legal);
        if (legal.count == 0 || !steering_play(device, legal.moves[0], problem)) {
            return FAIL(problem, "the device cannot undo the first ply");
        }
    }
    return typist_tap(&(struct typist){device, problem}, PAD_LEFT) &&
           (game->ply <= ply || FAIL(problem, "the device did not undo its move"));
}

// Choosing two players takes effect at once, and any other choice only in the next game. So the
// setting can be put back before a move saves it.
static bool take_side_away(struct device *device, struct problem *problem)
{
    const struct situation *situation = situation_of(device);
    if (situation_choice(situation, PREFERENCE_SIDES) < 0 &&
        situation->profile->learn_settings != NULL &&
        !situation->profile->learn_settings(&(struct typist){device, problem})) {
        return false;
    }
    int sides = situation_choice(situation, PREFERENCE_SIDES);
    if (sides < 0) {
        return FAIL(problem, "the device does not tell which side the computer is set to play");
    }
    return operator_choose(device, PREFERENCE_SIDES, SIDES_TWO_PLAYERS, false, problem) &&
           (sides == SIDES_TWO_PLAYERS ||
            operator_choose(device, PREFERENCE_SIDES, sides, false, problem));
}

bool steering_replace_reply(struct steering *steering, struct device *device, chess_move move,
                            struct problem *problem)
{
    const struct situation *situation = situation_of(device);
    struct followed_game wanted = situation->game;
    int ply = wanted.ply - 1;
    wanted.moves[ply] = move;
    enum colour side = colour_other(position_side(&wanted.position));
    *steering = (struct steering){.owes_side = situation->computer_plays[side], .side = side};

    if ((situation_game_is_over(situation) && !operator_take_back(device, problem)) ||
        !take_side_away(device, problem) || !undo_to_at_most(device, ply, problem)) {
        return false;
    }
    while (situation->game.ply <= ply) {
        if (!steering_play(device, wanted.moves[situation->game.ply], problem)) {
            return false;
        }
    }
    return true;
}

bool steering_is_owed_turn(const struct steering *steering, const struct device *device)
{
    const struct situation *situation = situation_of(device);
    if (situation->screen != SCREEN_GAME || !device_is_idle(device)) {
        return false;
    }
    // The debt outlasts other games, since the steered one may be loaded again.
    return steering->owes_side && position_side(&situation->game.position) == steering->side;
}

bool steering_hand_back(struct steering *steering, struct device *device, struct problem *problem)
{
    const struct typist typist = {device, problem};
    const struct situation *situation = situation_of(device);
    int ply = situation->game.ply;
    if (!typist_tap(&typist, PAD_GO)) {
        return false;
    }
    steering->cannot_hand_back = situation->screen == SCREEN_DIALOGUE && situation->is_question &&
                                 situation->topic == TOPIC_OTHER && situation->game.ply == ply;
    // A manual save may hold the game as it was without the computer, and be loaded at any time.
    steering->owes_side = steering->cannot_hand_back || situation->save == SAVED_MANUALLY;
    return !steering->cannot_hand_back || typist_tap(&typist, PAD_CL);
}
