// At the horizon: the side to move may accept the static evaluation, or try its captures.
#pragma once

#include "engine_state.h"

int search_quiescence(struct engine *engine, struct search_frame *frame, int alpha, int beta);
