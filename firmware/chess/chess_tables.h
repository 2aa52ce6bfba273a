// The constant tables behind bitboard.h and the hash key. The build generates them.
#pragma once

#include "pieces.h"

// For one square. The four lines through it leave out the square itself.
struct square_sets {
    uint64_t itself;
    uint64_t knight;
    uint64_t king;
    uint64_t diagonal, antidiagonal, rank, file;
    uint64_t diagonals; // both
};

struct chess_tables {
    struct square_sets squares[SQUARE_COUNT];
    uint64_t pawn_attacks[COLOUR_COUNT][SQUARE_COUNT];

    // What a slider reaches on its line, by its own place and the six inner squares' occupancy.
    // The answer is repeated across the board, so that masking with the line picks it out.
    uint64_t across_files[8][64];
    uint64_t across_ranks[8][64];
};

struct key_tables {
    uint64_t pieces[PIECE_COUNT][SQUARE_COUNT];
    uint64_t castling[16];
    uint64_t en_passant_file[8];
    uint64_t black_to_move;
};

extern const struct chess_tables chess_tables;
extern const struct key_tables chess_keys;

// The Cortex-M4 cannot count bits, and four look-ups take half the instructions of arithmetic.
extern const uint8_t chess_bit_counts[1 << 16];
