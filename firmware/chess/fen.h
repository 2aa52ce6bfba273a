// Positions in Forsyth-Edwards Notation.
#pragma once

#include "position.h"

// Room for any FEN, with the NUL.
#define FEN_SIZE 96

// The largest halfmove clock and move number that are read.
#define FEN_COUNTER_MAX 9999

// Six fields. Names an en passant square only if the capture is legal. Returns a pointer to the
// NUL that ends the text.
char *fen_write(const struct position *position, char *text);

// Reads four or six fields with any white space around them. Returns NULL if they give a valid
// position. Otherwise it returns the reason, in at most 18 characters, and changes nothing.
//
// Files often hold an en passant square on which no capture is legal, castling rights whose king
// or rook has left, or move number 0. The first two are dropped and the last becomes 1.
const char *fen_parse(struct position *position, const char *text);
