// The positions in which a line ends, whatever depth is left.
#pragma once

#include "engine_state.h"

// The score if the position needs no search, being drawn or too far down; otherwise SCORE_NONE.
int search_leaf_score(struct engine *engine, struct search_frame *frame);
