// Colours, pieces and squares.
//
// A square is an int from 0 (a1) over 7 (h1) to 63 (h8). Files and ranks count from 0.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum colour {
    WHITE,
    BLACK
};

enum piece_type {
    NO_PIECE_TYPE,
    PAWN,
    KNIGHT,
    BISHOP,
    ROOK,
    QUEEN,
    KING
};

// A colour and a type, in four bits.
enum piece {
    NO_PIECE,
    WHITE_PAWN = PAWN,
    WHITE_KNIGHT,
    WHITE_BISHOP,
    WHITE_ROOK,
    WHITE_QUEEN,
    WHITE_KING,
    BLACK_PAWN = 8 + PAWN,
    BLACK_KNIGHT,
    BLACK_BISHOP,
    BLACK_ROOK,
    BLACK_QUEEN,
    BLACK_KING,
};

// Sizes of arrays that these index.
#define COLOUR_COUNT 2
#define PIECE_TYPE_COUNT (KING + 1)
#define PIECE_COUNT (BLACK_KING + 1)
#define SQUARE_COUNT 64

#define NO_SQUARE 64

// clang-format off
enum {
    A1, B1, C1, D1, E1, F1, G1, H1,
    A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3,
    A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5,
    A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7,
    A8, B8, C8, D8, E8, F8, G8, H8,
};
// clang-format on

static inline enum colour colour_other(enum colour colour)
{
    return (enum colour)(colour ^ 1U);
}

static inline enum piece piece_make(enum colour colour, enum piece_type type)
{
    return (enum piece)((colour << 3) | type);
}

// NO_PIECE_TYPE for NO_PIECE.
static inline enum piece_type piece_type_of(enum piece piece)
{
    return (enum piece_type)(piece & 7U);
}

static inline enum colour piece_colour(enum piece piece)
{
    return (enum colour)(piece >> 3);
}

static inline int square_make(int file, int rank)
{
    return rank * 8 + file;
}

static inline int square_file(int square)
{
    return square & 7;
}

static inline int square_rank(int square)
{
    return square >> 3;
}

static inline bool square_is_dark(int square)
{
    return ((square_file(square) ^ square_rank(square)) & 1) == 0;
}

// The square as this side sees it: for Black, a8 is a1.
static inline int square_relative(enum colour colour, int square)
{
    return colour == WHITE ? square : square ^ 56;
}

// What a pawn's step adds to its square.
static inline int square_step_forward(enum colour colour)
{
    return colour == WHITE ? 8 : -8;
}
