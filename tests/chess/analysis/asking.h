// Making requests from text, for a test.
#pragma once

#include "allocation.h"
#include "analysis_text.h"
#include "suite.h"

#define INITIAL "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"

// The test fails unless the move is legal.
chess_move move_in(const struct position *position, const char *text);

// A small search of the position that the moves, which are separated by spaces, lead to.
struct analysis_request request_for(enum analysis_function function, const char *fen,
                                    const char *moves);

// With an analyst of its own. The result and the text are good until the next call.
const struct analysis *answer_to(const struct analysis_request *request);
const char *said(const struct analysis *analysis,
                 void (*say)(const struct analysis *, struct text_buffer *));
