// Hands out a position's candidate moves, the most promising first: the hash table's move, captures
// that lose nothing, the killer, quiet moves by their history, and last the losing captures.
//
// Each kind is generated only when it is reached, since most searches end after a move or two.
#pragma once

#include "engine_state.h"

// Named for what the last move handed out was.
enum picker_stage {
    PICKER_START,
    PICKER_FIRST_MOVE,
    PICKER_GOOD_NOISY,
    PICKER_KILLER,
    PICKER_QUIET,
    PICKER_LOSING,
};

struct move_picker {
    int32_t *next, *end; // of the stage's entries
    int32_t *losing_end; // losing captures are set aside at the start of the ply's part
    chess_move first;
    chess_move killer;
    uint8_t stage;
    bool skip_quiet;  // may be set at any time
    bool skip_losing; // likewise
    bool gives_check; // the last move handed out, if that was in PICKER_QUIET
    bool only_checks; // see picker_keep_only_checks()
};

// `first` may be any 16 bits. The frame's part of the move stack must have room for MOVES_MAX.
ALWAYS_INLINE void picker_start(struct move_picker *picker, struct search_frame *frame,
                                chess_move first)
{
    picker->first = first;
    picker->killer = NO_MOVE;
    picker->stage = PICKER_START;
    picker->skip_quiet = false;
    picker->skip_losing = false;
    picker->only_checks = false;
    frame[1].free_moves = frame->free_moves;
}

// NO_MOVE at the end.
chess_move picker_next(struct move_picker *picker, struct engine *engine,
                       struct search_frame *frame);

// From now on, of the quiet moves only the killer and those that give check are handed out.
void picker_keep_only_checks(struct move_picker *picker, struct engine *engine);

static inline bool picker_exchange_wins(struct engine *engine, const struct search_frame *frame,
                                        chess_move move, int threshold)
{
    // The from-square counts too, since an attacker there may see through to the other.
    bitboard attacked = frame->threats.all;
    bitboard squares = bitboard_of(move_from(move)) | bitboard_of(move_to(move));
    if (threshold <= 0 && attacked != 0 && (attacked & squares) == 0) {
        return true;
    }
    engine->work[WORK_EXCHANGE]++;
    return exchange_wins_at_least(&frame->position, move, threshold);
}
