// By how much the static evaluation tends to be off in positions like this one: those with the
// same pawns, with either side's pieces on the same squares, or after the same move.
#pragma once

#include "engine_state.h"

// In centipawns, to be added to the static evaluation.
int correction_of(struct corrections *corrections, const struct search_frame *frame);

// A search to this depth found the corrected evaluation too low by `error`. Nothing is learned
// from a bare king, whose evaluation is not corrected.
void correction_learn(struct corrections *corrections, const struct search_frame *frame, int depth,
                      int error);
