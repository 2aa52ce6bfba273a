// What the search learns as it goes: which quiet moves tend to be good, on their own and after the
// last two moves. A frame's threats must be known before any of its moves is looked up.
#pragma once

#include "engine_state.h"

// A history value stays within plus and minus this.
#define HISTORY_MOST 8192

// The nearer a value is to its limit, the less it moves towards it.
static inline void history_nudge(int16_t *value, int bonus)
{
    *value = (int16_t)(*value + bonus - *value * int_abs(bonus) / HISTORY_MOST);
}

// Where in a row of history this type of piece has its squares.
ALWAYS_INLINE int history_part(enum piece_type type)
{
    return (int)(type - PAWN) * SQUARE_COUNT;
}

// A move's place in a row of history: by the type of piece and the square that it goes to.
ALWAYS_INLINE int history_index(const struct position *position, chess_move move)
{
    return history_part(position_type_at(position, move_from(move))) + move_to(move);
}

// A row for each move would take 590 kB. So the rows overlap, each starting at a hashed place:
// a short search fills few of a row's entries.
ALWAYS_INLINE int16_t *history_follow_ups(struct search_history *history, enum piece piece, int to)
{
    uint32_t hash = (uint32_t)((int)piece * SQUARE_COUNT + to) * HASH_MULTIPLIER;
    return &history->follow_ups[hash_to_range(hash, HISTORY_FOLLOW_UPS - HISTORY_ROW)];
}

// The same move is another matter when it flees from an attack, or walks into one.
ALWAYS_INLINE int16_t *history_row(struct search_history *history, const struct search_frame *frame,
                                   chess_move move)
{
    bitboard attacked = frame->threats.all;
    return history->quiet[frame->position.side][bitboard_has(attacked, move_from(move))]
                         [bitboard_has(attacked, move_to(move))];
}

ALWAYS_INLINE int history_of(struct search_history *history, const struct search_frame *frame,
                             chess_move move)
{
    int index = history_index(&frame->position, move);
    return history_row(history, frame, move)[index] + frame[-1].follow_ups[index] +
           frame[-2].follow_ups[index];
}

// `best` refuted the last move, after the quiet moves in `failed` had not.
void history_reward(struct search_history *history, struct search_frame *frame, int depth,
                    chess_move best, const chess_move *failed, int failed_count);

// The next two judge the move that led to the frame, if it was quiet.

// Nothing refuted it at this depth, though something was expected to.
void history_praise_last_move(struct search_history *history, const struct search_frame *frame,
                              int depth);

// It improved its side's static evaluation by this many centipawns, or less than none.
void history_judge_last_move(struct search_history *history, const struct search_frame *frame,
                             int gain);
