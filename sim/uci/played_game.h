// A game as far as an engine needs it: the position, and the keys that can still be repeated.
#pragma once

#include "engine_request.h"

// Further back than the 50-move rule reaches, no repetition matters.
#define PLAYED_GAME_KEYS 100

struct played_game {
    struct position position;
    uint64_t keys[PLAYED_GAME_KEYS]; // of the positions before, oldest first
    size_t key_count;
};

enum played_result {
    PLAYED_BLACK_WON,
    PLAYED_DRAWN,
    PLAYED_WHITE_WON,
    PLAYED_OPEN
};

void played_game_start(struct played_game *game, const struct position *position);

// The move must be legal.
void played_game_play(struct played_game *game, chess_move move);

// By mate, stalemate, material, third repetition or the 50-move rule.
enum played_result played_game_result(const struct played_game *game);

// A request with the game in it and no limits. It points into the game.
struct engine_request played_game_request(const struct played_game *game);
