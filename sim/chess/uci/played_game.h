// A game between engines: what to ask the engine, and who has won.
#pragma once

#include "engine_request.h"
#include "game_state.h"

// White's points, in halves.
enum played_result {
    PLAYED_BLACK_WON,
    PLAYED_DRAWN,
    PLAYED_WHITE_WON,
    PLAYED_OPEN
};

enum played_result played_game_result(const struct game_state *game);

// A request with the game in it and no limits. It points into the game.
struct engine_request played_game_request(const struct game_state *game);
