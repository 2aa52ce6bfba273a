// The evaluation's weights. Their values, in eval_weights.c, are written by the tuner.
//
// A weight is a pair: its worth in the middlegame and in the endgame, in centipawns. Both share
// one integer, so that one addition adds both.
#pragma once

#include <stdint.h>

#define PAIR(middlegame, endgame) ((endgame)*65536 + (middlegame))

static inline int pair_middlegame(int32_t pair)
{
    return (int16_t)pair;
}

static inline int pair_endgame(int32_t pair)
{
    return (int16_t)((uint32_t)(pair + 0x8000) >> 16);
}

// Each table: name, rows, columns and the term of engine.h that it belongs to. Ranks and squares
// are as the owner sees them, and squares are mirrored so that the own king is on the right.
// The tables of threats have two entries: for the side that waits, and for the side to move.
#define EVAL_WEIGHT_TABLES(TABLE)                                                                  \
    TABLE(MATERIAL, 1, 5, MATERIAL)                                                                \
    TABLE(BISHOP_PAIR, 1, 1, MATERIAL)                                                             \
    TABLE(TEMPO, 1, 1, TEMPO)                                                                      \
    TABLE(KNIGHT_OUTPOST, 1, 1, PLACEMENT)                                                         \
    TABLE(BISHOP_OUTPOST, 1, 1, PLACEMENT)                                                         \
    TABLE(MINOR_BEHIND_PAWN, 1, 1, PLACEMENT)                                                      \
    TABLE(PAWN_ON_BISHOP_COLOUR, 1, 1, PLACEMENT)                                                  \
    TABLE(ROOK_ON_OPEN_FILE, 1, 1, PLACEMENT)                                                      \
    TABLE(ROOK_ON_HALF_OPEN_FILE, 1, 1, PLACEMENT)                                                 \
    TABLE(KING_NEXT_TO_PAWN, 1, 1, PLACEMENT)                                                      \
    TABLE(THREAT_BY_PAWN, 1, 2, THREATS)                                                           \
    TABLE(THREAT_BY_PAWN_STEP, 1, 2, THREATS)                                                      \
    TABLE(THREAT_TO_MINOR, 1, 2, THREATS)                                                          \
    TABLE(THREAT_TO_MAJOR, 1, 2, THREATS)                                                          \
    TABLE(THREAT_TO_LOOSE_PIECE, 1, 2, THREATS)                                                    \
    TABLE(THREAT_TO_LOOSE_PAWN, 1, 2, THREATS)                                                     \
    TABLE(DANGER_BASE, 1, 1, KING_SAFETY)                                                          \
    TABLE(DANGER_NO_QUEEN, 1, 1, KING_SAFETY)                                                      \
    TABLE(DANGER_ATTACKER, 1, 4, KING_SAFETY)                                                      \
    TABLE(DANGER_SAFE_CHECK, 1, 4, KING_SAFETY)                                                    \
    TABLE(DANGER_ATTACKED_SQUARE, 1, 1, KING_SAFETY)                                               \
    TABLE(DANGER_WEAK_SQUARE, 1, 1, KING_SAFETY)                                                   \
    TABLE(DANGER_OPEN_SQUARE, 1, 1, KING_SAFETY)                                                   \
    TABLE(DANGER_TO_MOVE, 1, 1, KING_SAFETY)                                                       \
    TABLE(SHELTER, 4, 7, KING_SAFETY)                                                              \
    TABLE(STORM, 4, 7, KING_SAFETY)                                                                \
    TABLE(STORM_BLOCKED, 1, 1, KING_SAFETY)                                                        \
    TABLE(PAWN_ISOLATED, 1, 2, PAWNS)                                                              \
    TABLE(PAWN_BACKWARD, 1, 2, PAWNS)                                                              \
    TABLE(PAWN_DOUBLED, 1, 1, PAWNS)                                                               \
    TABLE(PAWN_DEFENDED, 1, 7, PAWNS)                                                              \
    TABLE(PAWN_ABREAST, 1, 7, PAWNS)                                                               \
    TABLE(PAWN_BLOCKED, 1, 7, PAWNS)                                                               \
    TABLE(PASSER, 1, 7, PASSED_PAWNS)                                                              \
    TABLE(PASSER_CANDIDATE, 1, 7, PASSED_PAWNS)                                                    \
    TABLE(PASSER_BLOCKED, 1, 7, PASSED_PAWNS)                                                      \
    TABLE(PASSER_SAFE_STEP, 1, 7, PASSED_PAWNS)                                                    \
    TABLE(PASSER_FREE_PATH, 1, 7, PASSED_PAWNS)                                                    \
    TABLE(PASSER_OWN_KING_DISTANCE, 1, 7, PASSED_PAWNS)                                            \
    TABLE(PASSER_ENEMY_KING_DISTANCE, 1, 7, PASSED_PAWNS)                                          \
    TABLE(PASSER_UNSTOPPABLE, 1, 1, PASSED_PAWNS)                                                  \
    TABLE(KNIGHT_MOBILITY, 1, 9, MOBILITY)                                                         \
    TABLE(BISHOP_MOBILITY, 1, 14, MOBILITY)                                                        \
    TABLE(ROOK_MOBILITY, 1, 15, MOBILITY)                                                          \
    TABLE(QUEEN_MOBILITY, 1, 28, MOBILITY)                                                         \
    TABLE(PAWN_SQUARE, 8, 8, PLACEMENT)                                                            \
    TABLE(KNIGHT_SQUARE, 8, 8, PLACEMENT)                                                          \
    TABLE(BISHOP_SQUARE, 8, 8, PLACEMENT)                                                          \
    TABLE(ROOK_SQUARE, 8, 8, PLACEMENT)                                                            \
    TABLE(QUEEN_SQUARE, 8, 8, PLACEMENT)                                                           \
    TABLE(KING_SQUARE, 8, 8, PLACEMENT)

// WEIGHT_NAME is the index of a table's first entry.
#define EVAL_WEIGHT_INDEX(name, rows, columns, term)                                               \
    WEIGHT_##name, WEIGHT_##name##_LAST = WEIGHT_##name + (rows) * (columns)-1,

enum {
    EVAL_WEIGHT_TABLES(EVAL_WEIGHT_INDEX) WEIGHT_COUNT
};

extern const int32_t eval_weights[WEIGHT_COUNT];

// The DANGER weights are added up apart, for each attacking side. The middlegame half of that sum
// counts squared and divided by this, if it is positive: attackers are worth more together.
#define EVAL_DANGER_DIVISOR 256
#define EVAL_DANGER_MOST 512

static inline int eval_weight_is_danger(int index)
{
    return index >= WEIGHT_DANGER_BASE && index <= WEIGHT_DANGER_TO_MOVE;
}
