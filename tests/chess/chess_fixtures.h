// Positions and moves from text, for tests. Text that is not valid fails the test.
#pragma once

#include "chess.h"

#define INITIAL_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

struct position position_from(const char *fen);
chess_move move_in(const struct position *position, const char *text);
