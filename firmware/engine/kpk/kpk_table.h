// The layout of the table, shared by the generator and the probe.
//
// One bit a position, set if it is won. The pawn is White's and stands on files a to d.
#pragma once

#include "pieces.h"

#define KPK_PAWN_FILES 4
#define KPK_PAWN_RANKS 6
#define KPK_POSITIONS (KPK_PAWN_FILES * KPK_PAWN_RANKS * COLOUR_COUNT * SQUARE_COUNT * SQUARE_COUNT)

extern const uint8_t kpk_table[KPK_POSITIONS / 8];

static inline int kpk_index(int pawn, enum colour side, int white_king, int black_king)
{
    int pawn_index = (square_rank(pawn) - 1) * KPK_PAWN_FILES + square_file(pawn);
    int slice = pawn_index * COLOUR_COUNT + (int)side;
    return (slice * SQUARE_COUNT + white_king) * SQUARE_COUNT + black_king;
}
