// The static evaluation as the search uses it.
#pragma once

#include "engine_state.h"

// About what having the move is worth, in centipawns.
#define SEARCH_TEMPO 12

int search_evaluate_plainly(struct engine *engine, struct search_frame *frame);

// Corrected, blurred, and fading as the 50-move rule comes near; but plain against a bare king.
// `known->eval` gets the plain value if it has none.
int search_evaluate(struct engine *engine, struct search_frame *frame, struct transposition *known);

// The same, unless the last ply's evaluation and move show that it lies well below `low` or well
// above `high`. Then a cautious guess does, and `known->eval` stays SCORE_NONE.
int search_evaluate_lazily(struct engine *engine, struct search_frame *frame,
                           struct transposition *known, int low, int high);
