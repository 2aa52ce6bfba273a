#include "chess_words.h"

const char *words_side(enum colour colour)
{
    return colour == WHITE ? "White" : "Black";
}

const char *words_colour(enum colour colour)
{
    return colour == WHITE ? "white" : "black";
}

const char *words_piece(enum piece_type type)
{
    static const char *const names[PIECE_TYPE_COUNT] = {
        "piece", "pawn", "knight", "bishop", "rook", "queen", "king",
    };
    return names[type];
}

struct square_name words_square(int square)
{
    struct square_name name;
    notation_write_square(square, name.text);
    return name;
}
