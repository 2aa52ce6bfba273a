// Sets of squares, one bit each, and the squares that a piece attacks.
//
// Written for a 32-bit processor: no 64-bit multiplication, and no 64-bit shift by a variable.
#pragma once

#include "chess_tables.h"
#include "pieces.h"

typedef uint64_t bitboard;

// For the few functions whose call would cost as much as their body, or that exist to be
// specialised for a constant colour or piece type.
#define ALWAYS_INLINE static inline __attribute__((always_inline))

#define BITBOARD_FILE_A UINT64_C(0x0101010101010101)
#define BITBOARD_FILE_H (BITBOARD_FILE_A << 7)
#define BITBOARD_RANK(rank) (UINT64_C(0xFF) << (8 * (rank)))
#define BITBOARD_DARK UINT64_C(0xAA55AA55AA55AA55)

ALWAYS_INLINE bitboard bitboard_of(int square)
{
    return chess_tables.squares[square].itself;
}

ALWAYS_INLINE bool bitboard_has(bitboard set, int square)
{
    return (set & bitboard_of(square)) != 0;
}

ALWAYS_INLINE bool bitboard_has_several(bitboard set)
{
    return (set & (set - 1)) != 0;
}

ALWAYS_INLINE int bitboard_count(bitboard set)
{
    return chess_bit_counts[(uint16_t)set] + chess_bit_counts[(uint16_t)(set >> 16)] +
           chess_bit_counts[(uint16_t)(set >> 32)] + chess_bit_counts[set >> 48];
}

// The highest square of a set that is not empty.
ALWAYS_INLINE int bitboard_last(bitboard set)
{
    return 63 - __builtin_clzll(set);
}

// The lowest square of a set that is not empty.
ALWAYS_INLINE int bitboard_first(bitboard set)
{
    return bitboard_last(set & (0 - set));
}

// Removes and returns the lowest square of a set that is not empty.
ALWAYS_INLINE int bitboard_pop(bitboard *set)
{
    bitboard rest = *set & (*set - 1);
    int square = bitboard_last(*set ^ rest);
    *set = rest;
    return square;
}

// One rank on, as this side sees it.
ALWAYS_INLINE bitboard bitboard_forward(enum colour colour, bitboard set)
{
    return colour == WHITE ? set << 8 : set >> 8;
}

// One file towards a, and towards h.
ALWAYS_INLINE bitboard bitboard_west(bitboard set)
{
    return (set & ~BITBOARD_FILE_A) >> 1;
}

ALWAYS_INLINE bitboard bitboard_east(bitboard set)
{
    return (set & ~BITBOARD_FILE_H) << 1;
}

ALWAYS_INLINE bitboard attacks_of_pawns(enum colour colour, bitboard pawns)
{
    return bitboard_forward(colour, bitboard_west(pawns) | bitboard_east(pawns));
}

ALWAYS_INLINE bitboard attacks_of_pawn(enum colour colour, int square)
{
    return chess_tables.pawn_attacks[colour][square];
}

ALWAYS_INLINE bitboard attacks_of_knight(int square)
{
    return chess_tables.squares[square].knight;
}

ALWAYS_INLINE bitboard attacks_of_king(int square)
{
    return chess_tables.squares[square].king;
}

// A rank or diagonal has one square a file, so adding up all ranks gives its occupancy in a byte.
ALWAYS_INLINE bitboard attacks_across_files(int square, bitboard line, bitboard occupied)
{
    bitboard blockers = occupied & line;
    uint32_t folded = (uint32_t)blockers | (uint32_t)(blockers >> 32);
    uint32_t inner = (folded * UINT32_C(0x02020202)) >> 26;
    return chess_tables.across_files[square_file(square)][inner] & line;
}

// The multiplication gathers ranks 2 to 7 of the file in the top six bits.
ALWAYS_INLINE bitboard attacks_across_ranks(int square, bitboard occupied)
{
    bitboard line = chess_tables.squares[square].file;
    bitboard blockers = occupied & line;
    uint32_t low = (uint32_t)blockers >> square_file(square);
    uint32_t high = (uint32_t)(blockers >> 32) >> square_file(square);
    uint32_t inner = ((low | (high << 4)) * UINT32_C(0x02040810)) >> 26;
    return chess_tables.across_ranks[square_rank(square)][inner] & line;
}

// A slider's attacks include the first occupied square in each direction.
ALWAYS_INLINE bitboard attacks_of_bishop(int square, bitboard occupied)
{
    const struct square_sets *sets = &chess_tables.squares[square];
    return attacks_across_files(square, sets->diagonal, occupied) |
           attacks_across_files(square, sets->antidiagonal, occupied);
}

ALWAYS_INLINE bitboard attacks_of_rook(int square, bitboard occupied)
{
    return attacks_across_files(square, chess_tables.squares[square].rank, occupied) |
           attacks_across_ranks(square, occupied);
}

// Any piece but a pawn.
ALWAYS_INLINE bitboard attacks_of(enum piece_type type, int square, bitboard occupied)
{
    switch (type) {
    case KNIGHT:
        return attacks_of_knight(square);
    case BISHOP:
        return attacks_of_bishop(square, occupied);
    case ROOK:
        return attacks_of_rook(square, occupied);
    case QUEEN:
        return attacks_of_bishop(square, occupied) | attacks_of_rook(square, occupied);
    default:
        return attacks_of_king(square);
    }
}

// What a bishop and a rook attack on an empty board.
ALWAYS_INLINE bitboard bitboard_diagonals(int square)
{
    return chess_tables.squares[square].diagonals;
}

ALWAYS_INLINE bitboard bitboard_straights(int square)
{
    return chess_tables.squares[square].rank | chess_tables.squares[square].file;
}

// The squares strictly between two squares; none unless they share a line.
static inline bitboard bitboard_between(int first, int second)
{
    const struct square_sets *a = &chess_tables.squares[first];
    const struct square_sets *b = &chess_tables.squares[second];
    bitboard line = (a->diagonal & b->diagonal) | (a->antidiagonal & b->antidiagonal) |
                    (a->rank & b->rank) | (a->file & b->file);
    return line & ((a->itself - 1) ^ (b->itself - 1));
}
