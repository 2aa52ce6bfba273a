// The main search: alpha-beta that spends its few nodes on the moves most likely to matter.
#pragma once

#include "engine_state.h"

// With `expects_cut` the node is thought to fail high. A window wider than one asks for the line.
int search_node(struct engine *engine, struct search_frame *frame, int alpha, int beta, int depth,
                bool expects_cut);

// Searches the move just played from `frame`, which is not the first: `reduction` plies short and
// with a null window, then again in full if it looks better than alpha.
int search_later_move(struct engine *engine, struct search_frame *frame, int alpha, int beta,
                      int depth, int reduction, bool expects_cut);
