#include "search_history.h"

#define BONUS_PER_DEPTH 260
#define BONUS_MOST 1800

// A centipawn of correction is this many units in each of the three tables.
#define CORRECTION_GRAIN 200
#define CORRECTION_STEP_MOST (HISTORY_MOST / 4)

// The nearer a value is to its limit, the less it moves towards it.
static void nudge(int16_t *value, int bonus)
{
    *value = (int16_t)(*value + bonus - *value * int_abs(bonus) / HISTORY_MOST);
}

static void nudge_move(struct search_history *history, const struct search_frame *frame,
                       chess_move move, int bonus)
{
    int index = history_index(&frame->position, move);
    nudge(&history->quiet[frame->position.side][index], bonus);
    nudge(&frame[-1].follow_ups[index], bonus);
    nudge(&frame[-2].follow_ups[index], bonus);
}

int history_bonus(int depth)
{
    return int_min(BONUS_PER_DEPTH * depth - BONUS_PER_DEPTH / 2, BONUS_MOST);
}

void history_judge_last_move(struct search_history *history, const struct search_frame *frame,
                             int bonus)
{
    const struct search_frame *last = frame - 1;
    if (last->move != NO_MOVE && !movegen_is_noisy(&last->position, last->move)) {
        nudge_move(history, last, last->move, bonus);
    }
}

void history_reward(struct search_history *history, struct search_frame *frame, int depth,
                    chess_move best, const chess_move *failed, int failed_count)
{
    int bonus = history_bonus(depth);
    frame->killer = best;
    nudge_move(history, frame, best, bonus);
    for (int i = 0; i < failed_count; i++) {
        nudge_move(history, frame, failed[i], -bonus);
    }
}

ALWAYS_INLINE int16_t *by_pawns(struct search_history *history, const struct position *position)
{
    uint32_t hash = eval_pawn_hash(position) * HASH_MULTIPLIER;
    return &history->by_pawns[hash >> (31 - CORRECTION_BITS)][position->side];
}

ALWAYS_INLINE int16_t *by_pieces(struct search_history *history, const struct position *position,
                                 enum colour colour)
{
    bitboard pieces = position->by_colour[colour] & ~position->by_type[PAWN];
    uint32_t hash = ((uint32_t)pieces + (uint32_t)(pieces >> 32) * UINT32_C(0x85EBCA77));
    hash = (hash ^ (hash >> 15)) * HASH_MULTIPLIER;
    return &history->by_pieces[colour][hash >> (32 - CORRECTION_BITS)][position->side];
}

int history_correction(struct search_history *history, const struct position *position)
{
    return (*by_pawns(history, position) + *by_pieces(history, position, WHITE) +
            *by_pieces(history, position, BLACK)) /
           CORRECTION_GRAIN;
}

void history_correct(struct search_history *history, const struct position *position, int depth,
                     int error)
{
    int bonus = int_clamp(error * depth, -CORRECTION_STEP_MOST, CORRECTION_STEP_MOST);
    nudge(by_pawns(history, position), bonus);
    nudge(by_pieces(history, position, WHITE), bonus);
    nudge(by_pieces(history, position, BLACK), bonus);
}
