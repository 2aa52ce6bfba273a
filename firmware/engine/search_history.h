// What the search learns as it goes: which quiet moves tend to be good, on their own and after the
// last two moves, and by how much the static evaluation tends to be off in positions like this.
#pragma once

#include "engine_state.h"

// A history value stays within plus and minus this.
#define HISTORY_MOST 8192

#define HISTORY_ROW (KING * SQUARE_COUNT)

// A move's place in a row of history: by the type of piece and the square that it goes to.
ALWAYS_INLINE int history_index(const struct position *position, chess_move move)
{
    return (int)(position_type_at(position, move_from(move)) - PAWN) * SQUARE_COUNT + move_to(move);
}

// A row for each move would take 590 kB. So the rows overlap, each starting at a hashed place:
// a short search fills few of a row's entries.
ALWAYS_INLINE int16_t *history_follow_ups(struct search_history *history, enum piece piece, int to)
{
    uint32_t hash = (uint32_t)((int)piece * SQUARE_COUNT + to) * HASH_MULTIPLIER;
    return &history->follow_ups[hash_to_range(hash, HISTORY_FOLLOW_UPS - HISTORY_ROW)];
}

ALWAYS_INLINE int history_of(const struct search_history *history, const struct search_frame *frame,
                             chess_move move)
{
    int index = history_index(&frame->position, move);
    return history->quiet[frame->position.side][index] + frame[-1].follow_ups[index] +
           frame[-2].follow_ups[index];
}

// `best` refuted the last move, after the quiet moves in `failed` had not.
void history_reward(struct search_history *history, struct search_frame *frame, int depth,
                    chess_move best, const chess_move *failed, int failed_count);

// The last move has turned out to be good (a positive bonus) or bad. Nothing unless it was quiet.
void history_judge_last_move(struct search_history *history, const struct search_frame *frame,
                             int bonus);

// What a success at this depth earns.
int history_bonus(int depth);

// In centipawns, to be added to the static evaluation.
int history_correction(struct search_history *history, const struct position *position);

// A search to this depth found the corrected evaluation too low by `error`.
void history_correct(struct search_history *history, const struct position *position, int depth,
                     int error);
