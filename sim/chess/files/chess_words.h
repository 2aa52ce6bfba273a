// Colours, pieces and squares in English sentences.
#pragma once

#include "notation.h"

struct square_name {
    char text[NOTATION_SQUARE_SIZE];
};

const char *words_side(enum colour colour);    // "White"
const char *words_colour(enum colour colour);  // "white"
const char *words_piece(enum piece_type type); // "knight"; "piece" for NO_PIECE_TYPE
struct square_name words_square(int square);   // "f3"
