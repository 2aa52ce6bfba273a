// Moves that need no long thought.
#pragma once

#include "engine_state.h"

// If only one root move is legal or avoids mate next move: leaves only it, and says which.
// Otherwise ENGINE_THINKING.
enum engine_ending quick_reply_forced(struct engine *engine);

bool quick_reply_mate_is_settled(const struct engine_line *best);

// Whether the best move would be obvious if no other came close.
bool quick_reply_is_expected(struct engine *engine);
