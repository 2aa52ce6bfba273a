// A position, and as much of the game before it as still matters.
#pragma once

#include "chess_game.h"
#include "engine_request.h"
#include "rules.h"

// The 50-move rule ends the game before an older position could come again.
#define GAME_STATE_HISTORY_LIMIT 100

struct game_state {
    struct position position;
    uint64_t earlier_keys[GAME_STATE_HISTORY_LIMIT]; // the oldest first, up to the position before
    size_t earlier_count;
    int capture_square; // where the last move captured, or NO_SQUARE
};

void game_state_start(struct game_state *game_state, const struct position *position);

// The move must be legal.
void game_state_play(struct game_state *game_state, chess_move move);

// The game after this many plies.
void game_state_from_game(struct game_state *game_state, const struct chess_game *game, size_t ply);

bool game_state_equals(const struct game_state *a, const struct game_state *b);

// How often the position has stood on the board before.
int game_state_repetitions(const struct game_state *game_state);

// Draws are automatic, as on the device.
enum ending game_state_ending(const struct game_state *game_state);

// A request with the game in it and no limits. It points into the game state.
struct engine_request game_state_request(const struct game_state *game_state);
