// One ply of the line that the search is looking at: what holds there, and moving on from it.
#pragma once

#include "engine_state.h"

static inline struct search_frame *search_root_frame(struct engine *engine)
{
    return &engine->frames[2];
}

// Whether the side to move has more than king and pawns. Without that, most guesses go wrong.
static inline bool search_has_pieces(const struct position *position)
{
    bitboard others = position->by_type[PAWN] | position->by_type[KING];
    return (position->by_colour[position->side] & ~others) != 0;
}

// The other side's. Many nodes never ask, and most of the rest have them from their evaluation.
static inline const struct threats *search_threats(struct engine *engine,
                                                   struct search_frame *frame)
{
    if (frame->threats.all == 0) {
        const struct position *position = &frame->position;
        threats_find(&frame->threats, position, colour_other(position_side(position)),
                     engine->work);
    }
    return &frame->threats;
}

// For a candidate. A piece that nothing attacks is not pinned, which is cheaper to see.
ALWAYS_INLINE bool search_is_legal(const struct search_frame *frame, chess_move move)
{
    const struct position *position = &frame->position;
    bitboard attacked = frame->threats.all;
    bool is_free = attacked != 0 && move_kind_of(move) == MOVE_NORMAL &&
                   !bitboard_has(attacked, move_from(move));
    if (is_free && move_from(move) == position->king[position->side]) {
        return !bitboard_has(attacked, move_to(move));
    }
    return is_free || movegen_is_legal(position, move);
}

// Sets up the next frame with the legal move played, or with a pass.
void search_play(struct engine *engine, struct search_frame *frame, chess_move move);
void search_pass(struct engine *engine, struct search_frame *frame);

// The frame's line becomes this move and the next frame's line.
void search_extend_line(struct search_frame *frame, chess_move move);
