#include "search_correction.h"

#include "search_history.h"

// A centipawn of correction is this many units in each of the tables.
#define GRAIN 200

// Units for four centipawns of error, for each ply of depth.
#define LEARNING_RATE 7
#define STEP_MOST (HISTORY_MOST / 4)

ALWAYS_INLINE int16_t *by_pawns(struct corrections *corrections, const struct position *position)
{
    uint32_t hash = eval_pawn_hash(position) * HASH_MULTIPLIER;
    return &corrections->by_pawns[hash >> (31 - CORRECTION_BITS)][position->side];
}

ALWAYS_INLINE int16_t *by_pieces(struct corrections *corrections, const struct position *position,
                                 enum colour colour)
{
    bitboard pieces = position->by_colour[colour] & ~position->by_type[PAWN];
    uint32_t hash = ((uint32_t)pieces + (uint32_t)(pieces >> 32) * UINT32_C(0x85EBCA77));
    hash = (hash ^ (hash >> 15)) * HASH_MULTIPLIER;
    return &corrections->by_pieces[colour][hash >> (32 - CORRECTION_BITS)][position->side];
}

ALWAYS_INLINE int16_t *by_last_move(struct corrections *corrections,
                                    const struct search_frame *frame)
{
    const struct search_frame *last = frame - 1;
    // No pawn moves to its own first rank, so a place there is free for a pass.
    int index = last->move == NO_MOVE
                    ? square_relative(colour_other(position_side(&frame->position)), A1)
                    : history_index(&last->position, last->move);
    return &corrections->by_last_move[index][frame->position.side];
}

int correction_of(struct corrections *corrections, const struct search_frame *frame)
{
    const struct position *position = &frame->position;
    return (*by_pawns(corrections, position) + *by_pieces(corrections, position, WHITE) +
            *by_pieces(corrections, position, BLACK) + *by_last_move(corrections, frame)) /
           GRAIN;
}

void correction_learn(struct corrections *corrections, const struct search_frame *frame, int depth,
                      int error)
{
    const struct position *position = &frame->position;
    if (eval_has_bare_king(position)) {
        return;
    }
    int bonus = int_clamp(error * depth * LEARNING_RATE / 4, -STEP_MOST, STEP_MOST);
    history_nudge(by_pawns(corrections, position), bonus);
    history_nudge(by_pieces(corrections, position, WHITE), bonus);
    history_nudge(by_pieces(corrections, position, BLACK), bonus);
    history_nudge(by_last_move(corrections, frame), bonus);
}
