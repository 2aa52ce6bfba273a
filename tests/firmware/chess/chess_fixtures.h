// Positions and moves from text, for tests. Text that is not valid fails the test.
#pragma once

#include "chess.h"

#define INITIAL_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

struct position position_from(const char *fen);
chess_move move_in(const struct position *position, const char *text);

// The games are seeded, and half of them are rich in castling, promotions and en passant.
void assert_in_random_games(int games, bool (*holds)(const struct position *));
