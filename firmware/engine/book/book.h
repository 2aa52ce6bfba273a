// The opening book, which the build compiles from the text in assets/openings.
//
// It is found by position, so the moves that led there do not matter. It holds only moves that the
// device may play itself, and gives out only legal ones. A look-up reads about 150 bytes.
#pragma once

#include "position.h"

#define BOOK_MOVES_MAX 16

struct book_move {
    chess_move move;
    uint16_t weight; // from 1 to 128: how often it is chosen, against the position's other moves
};

// Writes the moves for a valid position and returns how many there are: 0 when out of the book.
int book_moves(const struct position *position, struct book_move moves[BOOK_MOVES_MAX]);

// One of those moves, or NO_MOVE. `random` should be spread evenly over at least its low 16 bits.
chess_move book_choose(const struct position *position, uint32_t random);
