// What the evaluation's files share.
//
// Their functions are inlined into a fast copy, where `trace` is a constant NULL and its code
// vanishes, and a tracing copy. So the terms that are shown and tuned are those that play.
#pragma once

#include "engine_math.h"
#include "eval.h"

#include <stddef.h>

ALWAYS_INLINE int32_t earn_times(struct eval_trace *trace, enum colour us, int weight, int times)
{
    if (trace != NULL) {
        trace->counts[weight][us] = (int8_t)(trace->counts[weight][us] + times);
    }
    return eval_weights[weight] * times;
}

ALWAYS_INLINE int32_t earn(struct eval_trace *trace, enum colour us, int weight)
{
    return earn_times(trace, us, weight, 1);
}

ALWAYS_INLINE int32_t earn_if(struct eval_trace *trace, enum colour us, int weight, bool holds)
{
    return holds ? earn(trace, us, weight) : 0;
}

// For a set that is mostly empty.
ALWAYS_INLINE int32_t earn_each(struct eval_trace *trace, enum colour us, int weight, bitboard set)
{
    return set != 0 ? earn_times(trace, us, weight, bitboard_count(set)) : 0;
}

ALWAYS_INLINE int eval_blend(int32_t pair, int phase)
{
    return (pair_middlegame(pair) * phase + pair_endgame(pair) * (EVAL_PHASE_FULL - phase)) /
           EVAL_PHASE_FULL;
}

// What a sum of DANGER weights is worth to the attacker.
ALWAYS_INLINE int32_t eval_danger_worth(int32_t danger)
{
    int middlegame = int_clamp(pair_middlegame(danger), 0, EVAL_DANGER_MOST);
    return PAIR(middlegame * middlegame / EVAL_DANGER_DIVISOR, pair_endgame(danger));
}

// XOR with this turns a square into its index in the tables of squares.
ALWAYS_INLINE int eval_orientation(const struct position *position, enum colour us)
{
    return square_relative(us, square_file(position->king[us]) < 4 ? 7 : 0);
}

// In king's moves.
ALWAYS_INLINE int eval_distance(int first, int second)
{
    return int_max(int_abs(square_file(first) - square_file(second)),
                   int_abs(square_rank(first) - square_rank(second)));
}

// The squares of the set and all that lie ahead of them.
ALWAYS_INLINE bitboard eval_fill_forward(enum colour us, bitboard set)
{
    set |= us == WHITE ? set << 8 : set >> 8;
    set |= us == WHITE ? set << 16 : set >> 16;
    return set | (us == WHITE ? set << 32 : set >> 32);
}

// The middle one of the three files whose pawns shelter a king on this square.
ALWAYS_INLINE int eval_shelter_file(int king)
{
    static const uint8_t middle_files[8] = {1, 1, 1, 3, 4, 6, 6, 6};
    return middle_files[square_file(king)];
}

// Everything that depends only on the pawns and the kings' shelter files. Leaves `check` zero.
struct pawn_entry eval_pawns(const struct position *position);
struct pawn_entry eval_trace_pawns(const struct position *position, struct eval_trace *trace);

// If one side has a bare king and the ending has its own rule: true, and the score for White.
bool eval_known_ending(const struct position *position, int *score);

// How much of its advantage the stronger side can hope to use, out of EVAL_SCALE_FULL.
int eval_scale(const struct position *position, enum colour stronger);
