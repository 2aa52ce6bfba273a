#include "search_history.h"

#define BONUS_PER_DEPTH 380
#define BONUS_MOST 1800

// In eighths of the bonus.
#define FAILURE_SHARE 7
#define PRAISE_SHARE 11

#define BONUS_PER_CENTIPAWN 4
#define GAIN_BONUS_MOST 400

// The two are only ever used as a sum, so it is the sum that slows them down.
static void nudge_follow_ups(int16_t *first, int16_t *second, int bonus)
{
    int step = bonus - (*first + *second) * 3 / 4 * int_abs(bonus) / HISTORY_MOST;
    *first = (int16_t)int_clamp(*first + step, -HISTORY_MOST, HISTORY_MOST - 1);
    *second = (int16_t)int_clamp(*second + step, -HISTORY_MOST, HISTORY_MOST - 1);
}

static void nudge_move(struct search_history *history, const struct search_frame *frame,
                       chess_move move, int bonus)
{
    int index = history_index(&frame->position, move);
    history_nudge(&history_row(history, frame, move)[index], bonus);
    nudge_follow_ups(&frame[-1].follow_ups[index], &frame[-2].follow_ups[index], bonus);
}

static void nudge_last_move(struct search_history *history, const struct search_frame *frame,
                            int bonus)
{
    const struct search_frame *last = frame - 1;
    if (last->move != NO_MOVE && !movegen_is_noisy(&last->position, last->move)) {
        nudge_move(history, last, last->move, bonus);
    }
}

static int bonus_at(int depth)
{
    return int_min(BONUS_PER_DEPTH * depth - BONUS_PER_DEPTH / 2, BONUS_MOST);
}

void history_reward(struct search_history *history, struct search_frame *frame, int depth,
                    chess_move best, const chess_move *failed, int failed_count)
{
    int bonus = bonus_at(depth);
    frame->killer = best;
    nudge_move(history, frame, best, bonus);
    for (int i = 0; i < failed_count; i++) {
        nudge_move(history, frame, failed[i], -bonus * FAILURE_SHARE / 8);
    }
}

void history_praise_last_move(struct search_history *history, const struct search_frame *frame,
                              int depth)
{
    nudge_last_move(history, frame, bonus_at(depth) * PRAISE_SHARE / 8);
}

void history_judge_last_move(struct search_history *history, const struct search_frame *frame,
                             int gain)
{
    nudge_last_move(history, frame,
                    int_clamp(gain * BONUS_PER_CENTIPAWN, -GAIN_BONUS_MOST, GAIN_BONUS_MOST));
}
