// Settling a node without searching its moves, because it stands so well.
#pragma once

#include "search_selection.h"

// Beyond this distance from the window, a node of this depth needs only a rough evaluation.
int shortcuts_margin(int depth);

// The node's score, or SCORE_NONE if its moves must be searched.
int shortcuts_try(struct engine *engine, struct search_frame *frame, const struct node *node);
