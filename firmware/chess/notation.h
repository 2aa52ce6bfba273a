// Squares, pieces and moves as text. Moves are in coordinate notation: e2e4, e1g1, b7b8q.
#pragma once

#include "position.h"

// With the NUL.
#define NOTATION_SQUARE_SIZE 3
#define NOTATION_MOVE_SIZE 6

// PNBRQK for White, pnbrqk for Black, and a space for NO_PIECE.
char notation_piece_letter(enum piece piece);

// NO_PIECE for any other character.
enum piece notation_parse_piece(char letter);

// The writers end the text with a NUL and return a pointer to that NUL. NO_MOVE is "0000".
char *notation_write_square(int square, char *text);
char *notation_write_move(chess_move move, char *text);

// Reads the first two characters. NO_SQUARE if they name none.
int notation_parse_square(const char *text);

// NO_MOVE unless the whole text is a legal move. The promotion letter may be in either case.
chess_move notation_parse_move(const struct position *position, const char *text);
