// The static evaluation: a sum of weights, blended between middlegame and endgame by the pieces
// that are left, plus the network's output, all scaled down in drawish endings. A few endings
// have rules of their own.
#pragma once

#include "eval_weights.h"
#include "network.h"
#include "threats.h"

#define EVAL_PHASE_FULL 24 // a minor piece counts 1, a rook 2 and a queen 4
#define EVAL_SCALE_FULL 64
#define PAWN_CACHE_BITS 8

// All zero is a valid, empty cache.
struct pawn_cache {
    struct pawn_entry {
        bitboard passers;
        uint32_t check;
        int32_t pair; // from White's view
    } entries[1 << PAWN_CACHE_BITS];
};

// How an evaluation came about, for the tuner and for showing its terms.
struct eval_trace {
    int8_t counts[WEIGHT_COUNT][COLOUR_COUNT]; // how often each side earned each weight
    int network;                               // its output, for White
    int phase;
    int scale;
    bool is_known_ending; // then the weights played no part
};

// For the side to move. Adds what it did to `work`, which enum work_event indexes. Also
// gives the other side's threats, except in an ending with rules of its own.
int eval_position(const struct position *position, const struct network_sums *sums,
                  struct pawn_cache *cache, struct threats *threats, uint32_t *work);

// The same value, slowly.
int eval_trace_position(const struct position *position, struct eval_trace *trace);

// Whether enough pieces are left to call it a middlegame.
bool eval_is_middlegame(const struct position *position);

ALWAYS_INLINE bool eval_has_bare_king(const struct position *position)
{
    return !bitboard_has_several(position->by_colour[WHITE]) ||
           !bitboard_has_several(position->by_colour[BLACK]);
}

// A hash of where the pawns are.
static inline uint32_t eval_pawn_hash(const struct position *position)
{
    bitboard white = position_pieces(position, WHITE, PAWN);
    bitboard black = position_pieces(position, BLACK, PAWN);
    uint64_t sum =
        (white & UINT32_MAX) * UINT32_C(0x9E3779B1) + (white >> 32) * UINT32_C(0x85EBCA77) +
        (black & UINT32_MAX) * UINT32_C(0xC2B2AE3D) + (black >> 32) * UINT32_C(0xA7D4EB2F);
    return (uint32_t)sum ^ (uint32_t)(sum >> 32);
}
