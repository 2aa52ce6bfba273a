#include "move_picker.h"

#include "quiet_moves.h"

static void take_entries(struct move_picker *picker, struct engine *engine,
                         struct search_frame *frame, int32_t *start, int32_t *end)
{
    picker->next = start;
    picker->end = end;
    frame[1].free_moves = end;
    engine->work[WORK_RATED_MOVE] += (uint32_t)(end - start);
}

// The most valuable victim first, taken by the least valuable piece.
__attribute__((noinline)) static void
generate_noisy(struct move_picker *picker, struct engine *engine, struct search_frame *frame)
{
    const struct position *position = &frame->position;
    chess_move moves[MOVES_MAX];
    const chess_move *end = movegen_noisy(position, moves);
    int32_t *entry = frame->free_moves;
    for (const chess_move *move = moves; move < end; move++) {
        int gain = (int)position_type_at(position, move_to(*move)) + (int)move_promotion(*move);
        int rating = gain * 8 - (int)position_type_at(position, move_from(*move));
        *entry++ = rating * RATING_UNIT + *move;
    }
    picker->losing_end = frame->free_moves;
    take_entries(picker, engine, frame, frame->free_moves, entry);
    engine->work[WORK_NOISY_GENERATION]++;
}

static void generate_quiet(struct move_picker *picker, struct engine *engine,
                           struct search_frame *frame)
{
    int32_t *end = quiet_moves_rate(engine, frame, picker->only_checks, picker->losing_end);
    take_entries(picker, engine, frame, picker->losing_end, end);
}

// One step of a selection sort: few lists are used to their end.
ALWAYS_INLINE int32_t take_best(struct move_picker *picker, struct engine *engine)
{
    int32_t *first = picker->next++;
    const int32_t *end = picker->end;
    int32_t best = *first;
    engine->work[WORK_COMPARISON] += (uint32_t)(end - first);
#pragma GCC unroll 4
    for (int32_t *entry = first + 1; entry < end; entry++) {
        int32_t other = *entry;
        if (__builtin_expect(other > best, false)) {
            *entry = best;
            best = other;
        }
    }
    return best;
}

static chess_move next_good_noisy(struct move_picker *picker, struct engine *engine,
                                  const struct search_frame *frame)
{
    const struct position *position = &frame->position;
    while (picker->next < picker->end) {
        chess_move move = (chess_move)take_best(picker, engine);
        if (move == picker->first) {
            continue;
        }
        bool takes_no_less = position_type_at(position, move_to(move)) >=
                             position_type_at(position, move_from(move));
        if (takes_no_less || picker_exchange_wins(engine, frame, move, 0)) {
            return move;
        }
        *picker->losing_end++ = move;
    }
    return NO_MOVE;
}

static chess_move usable_killer(const struct move_picker *picker, const struct search_frame *frame)
{
    chess_move killer = frame->killer;
    bool usable = killer != NO_MOVE && killer != picker->first &&
                  !movegen_is_noisy(&frame->position, killer) &&
                  movegen_is_candidate(&frame->position, killer);
    return usable ? killer : NO_MOVE;
}

static chess_move next_quiet(struct move_picker *picker, struct engine *engine)
{
    while (picker->next < picker->end) {
        int32_t entry = take_best(picker, engine);
        chess_move move = (chess_move)entry;
        if (move != picker->first && move != picker->killer) {
            picker->gives_check = quiet_moves_is_check(entry);
            return move;
        }
    }
    return NO_MOVE;
}

void picker_keep_only_checks(struct move_picker *picker, struct engine *engine)
{
    if (!picker->only_checks && picker->stage == PICKER_QUIET) {
        engine->work[WORK_COMPARISON] += (uint32_t)(picker->end - picker->next);
        int32_t *kept = picker->next;
        for (const int32_t *entry = kept; entry < picker->end; entry++) {
            if (quiet_moves_is_check(*entry)) {
                *kept++ = *entry;
            }
        }
        picker->end = kept;
    }
    picker->only_checks = true;
}

static chess_move next_after_good_noisy(struct move_picker *picker, struct engine *engine,
                                        struct search_frame *frame)
{
    if (picker->stage == PICKER_GOOD_NOISY && !picker->skip_quiet) {
        picker->stage = PICKER_KILLER;
        picker->killer = usable_killer(picker, frame);
        if (picker->killer != NO_MOVE) {
            return picker->killer;
        }
    }
    if (picker->stage == PICKER_KILLER && !picker->skip_quiet) {
        picker->stage = PICKER_QUIET;
        generate_quiet(picker, engine, frame);
    }
    if (picker->stage == PICKER_QUIET && !picker->skip_quiet) {
        chess_move move = next_quiet(picker, engine);
        if (move != NO_MOVE) {
            return move;
        }
    }
    if (picker->stage != PICKER_LOSING) {
        picker->stage = PICKER_LOSING;
        picker->next = frame->free_moves;
    }
    bool more = !picker->skip_losing && picker->next < picker->losing_end;
    return more ? (chess_move)*picker->next++ : NO_MOVE;
}

chess_move picker_next(struct move_picker *picker, struct engine *engine,
                       struct search_frame *frame)
{
    if (picker->stage == PICKER_START) {
        picker->stage = PICKER_FIRST_MOVE;
        if (picker->first != NO_MOVE && movegen_is_candidate(&frame->position, picker->first)) {
            return picker->first;
        }
    }
    if (picker->stage == PICKER_FIRST_MOVE) {
        picker->stage = PICKER_GOOD_NOISY;
        generate_noisy(picker, engine, frame);
    }
    if (picker->stage == PICKER_GOOD_NOISY) {
        chess_move move = next_good_noisy(picker, engine, frame);
        if (move != NO_MOVE) {
            return move;
        }
    }
    return next_after_good_noisy(picker, engine, frame);
}
