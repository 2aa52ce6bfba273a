// The operator's jobs on the game screen.

#include "operator.h"

#include "operator_hands.h"

static const char *const why_no_move[ANNOUNCED_SCREEN_COUNT] = {
    [ANNOUNCED_NO_SCREEN] = "the device is starting",
    [ANNOUNCED_BUSY] = "the device is testing its batteries",
    [ANNOUNCED_THINKING] = "the computer is thinking",
    [ANNOUNCED_DIALOGUE] = "the device is waiting for an answer on its display",
    [ANNOUNCED_MENU] = "the device is in its menu",
    [ANNOUNCED_OPTION] = "the device is in its menu",
    [ANNOUNCED_VIEWER] = "the device is showing a viewer",
    [ANNOUNCED_EDITOR] = "the device is in its position editor",
    [ANNOUNCED_HALTED] = "the device has stopped",
};

static const enum pad_key promotion_keys[PIECE_TYPE_COUNT] = {
    [QUEEN] = PAD_A1,
    [ROOK] = PAD_B2,
    [BISHOP] = PAD_C3,
    [KNIGHT] = PAD_D4,
};

int operator_move_keys(chess_move move, enum pad_key keys[OPERATOR_MOVE_KEYS])
{
    hands_square_keys(move_from(move), keys);
    hands_square_keys(move_to(move), keys + 2);
    int count = 4;
    if (move_promotion(move) != NO_PIECE_TYPE) {
        keys[count++] = promotion_keys[move_promotion(move)];
    }
    keys[count++] = PAD_EN;
    return count;
}

static bool game_has_ended(const struct device *device)
{
    return device_announced(device)->reason[0] != '\0';
}

bool operator_can_move(const struct device *device, struct problem *problem)
{
    const struct announced *announced = device_announced(device);
    const char *obstacle = hands_obstacle(device);
    if (obstacle != NULL) {
        return FAIL(problem, "%s", obstacle);
    }
    if (game_has_ended(device)) {
        return FAIL(problem, "the game is over: %s", announced->reason);
    }
    return announced->screen == ANNOUNCED_GAME ||
           FAIL(problem, "%s", why_no_move[announced->screen]);
}

bool operator_take_back(struct device *device, struct problem *problem)
{
    const struct hands hands = {device, problem};
    if (!hands_close_all(&hands)) {
        return false;
    }
    if (hands_see_game_over(&hands)) {
        // After a fallen flag CL only goes on with the game, so there is still a move to undo.
        bool takes_back = hands_see(&hands, ANNOUNCED_DIALOGUE, "new game: EN / take back");
        if (!hands_tap(&hands, PAD_CL)) {
            return false;
        }
        if (takes_back && !game_has_ended(device)) {
            return true;
        }
    }
    if (device_announced(device)->game.ply < 2) {
        return FAIL(problem, "there is no full move to take back");
    }
    return hands_tap(&hands, PAD_LEFT);
}

// A notice about the batteries may come between any two keys.
static bool type_move(const struct hands *hands, chess_move move)
{
    const struct announced_game *game = &device_announced(hands->device)->game;
    int ply = game->ply;
    enum pad_key keys[OPERATOR_MOVE_KEYS];
    int count = operator_move_keys(move, keys);
    for (int i = 0; i < count; i++) {
        if (!hands_close_all(hands) || !hands_tap(hands, keys[i])) {
            return false;
        }
    }
    return (game->ply == ply + 1 && game->moves[ply] == move) ||
           FAIL(hands->problem, "the device did not take ply %d", ply + 1);
}

static bool set_up(struct device *device, const struct position *start, struct problem *problem)
{
    struct position initial;
    position_set_initial(&initial);
    bool from_initial = start->key == initial.key;
    if ((from_initial && !operator_new_game(device, problem)) ||
        !operator_set_option(device, "colour", "none", false, problem) ||
        !operator_set_option(device, "mode", "time per move", false, problem)) {
        return false;
    }
    // A computer that plays White has moved already, and a single ply cannot be undone.
    return (from_initial && device_announced(device)->game.ply == 0) ||
           operator_enter_position(device, start, problem);
}

bool operator_type_game(struct device *device, const struct position *start,
                        const chess_move *moves, int count, int *typed, struct problem *problem)
{
    const struct hands hands = {device, problem};
    *typed = 0;
    if (!set_up(device, start, problem)) {
        return false;
    }
    for (; *typed < count && !game_has_ended(device); ++*typed) {
        if (!type_move(&hands, moves[*typed])) {
            return false;
        }
    }
    return true;
}
