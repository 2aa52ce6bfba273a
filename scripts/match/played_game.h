// Who has won a game between engines, for the match, the tuner and the engine's tests.
#pragma once

#include "game_state.h"

// White's points, in halves.
enum played_result {
    PLAYED_BLACK_WON,
    PLAYED_DRAWN,
    PLAYED_WHITE_WON,
    PLAYED_OPEN
};

enum played_result played_game_result(const struct game_state *game);
