// The rule of the ZX81's 1K chess: one score for each move, and no search.
#pragma once

#include "engine_state.h"

chess_move level_1k_choose(struct engine *engine);
