// Legal moves, valid positions and the ends of a game that one position shows.
//
// Repetition needs the game's history: compare `key`. The 50-move rule reads `halfmove_clock`.
#pragma once

#include "movegen.h"
#include "position.h"

struct move_list {
    int count;
    chess_move moves[MOVES_MAX];
};

// NULL if the position can be played. Otherwise the reason, in at most 18 characters.
// The functions below need a valid position.
const char *rules_validate(const struct position *position);

// In an order that depends only on the position, and may change between versions.
void rules_legal_moves(const struct position *position, struct move_list *list);

// Any 16 bits may be asked about.
bool rules_is_legal(const struct position *position, chess_move move);

// The legal move with these squares, or NO_MOVE. `promotion` must be NO_PIECE_TYPE unless the
// move promotes, and one of KNIGHT to QUEEN if it does.
chess_move rules_find_move(const struct position *position, int from, int to,
                           enum piece_type promotion);

bool rules_has_legal_move(const struct position *position);
bool rules_is_checkmate(const struct position *position);
bool rules_is_stalemate(const struct position *position);

// Bare kings, one minor piece, or only bishops that all stand on one square colour.
bool rules_is_insufficient_material(const struct position *position);

// The number of move sequences of this length. Takes about 1 kB of stack a ply.
uint64_t rules_perft(const struct position *position, int depth);
