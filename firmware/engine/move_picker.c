#include "move_picker.h"

#include "search_history.h"

#define RATING_UNIT 65536

// The lowest bit of a quiet move's rating tells whether it gives check.
#define CHECK_MARK 1

// With three histories, these must fit a rating's 16 bits.
#define CHECK_BONUS 4000
#define SAFETY_BONUS 4000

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

bool picker_gives_check(const struct position *position, chess_move move)
{
    enum colour us = position_side(position);
    enum piece_type type = position_type_at(position, move_from(move));
    bitboard king = bitboard_of(position->king[colour_other(us)]);
    if (type == PAWN) {
        return (attacks_of_pawn(us, move_to(move)) & king) != 0;
    }
    return (attacks_of(type, move_to(move), position_occupied(position)) & king) != 0;
}

// For each type of piece: where it gives check, and where a pawn would take it.
struct landmarks {
    bitboard checking, unsafe;
};

static void find_landmarks(const struct position *position, struct landmarks *marks)
{
    enum colour them = colour_other(position_side(position));
    int king = position->king[them];
    bitboard unsafe = attacks_of_pawns(them, position_pieces(position, them, PAWN));
    bitboard diagonal = attacks_of_bishop(king, position_occupied(position));
    bitboard straight = attacks_of_rook(king, position_occupied(position));
    marks[PAWN] = (struct landmarks){attacks_of_pawn(them, king), 0};
    marks[KNIGHT] = (struct landmarks){attacks_of_knight(king), unsafe};
    marks[BISHOP] = (struct landmarks){diagonal, unsafe};
    marks[ROOK] = (struct landmarks){straight, unsafe};
    marks[QUEEN] = (struct landmarks){diagonal | straight, unsafe};
    marks[KING] = (struct landmarks){0, unsafe};
}

static chess_move *keep_checks(const struct position *position, const struct landmarks *landmarks,
                               chess_move *moves, const chess_move *end)
{
    chess_move *kept = moves;
    for (; moves < end; moves++) {
        if (bitboard_has(landmarks[position_type_at(position, move_from(*moves))].checking,
                         move_to(*moves))) {
            *kept++ = *moves;
        }
    }
    return kept;
}

__attribute__((noinline)) static void
generate_quiet(struct move_picker *picker, struct engine *engine, struct search_frame *frame)
{
    const struct position *position = &frame->position;
    struct landmarks landmarks[PIECE_TYPE_COUNT];
    find_landmarks(position, landmarks);
    chess_move moves[MOVES_MAX];
    const chess_move *end = movegen_quiet(position, moves);
    engine->work[WORK_GENERATED_MOVE] += (uint32_t)(end - moves);
    if (picker->only_checks) {
        end = keep_checks(position, landmarks, moves, end);
    }
    int32_t *entry = picker->losing_end;
    for (const chess_move *move = moves; move < end; move++) {
        const struct landmarks *marks = &landmarks[position_type_at(position, move_from(*move))];
        int rating = history_of(&engine->history, frame, *move) & ~CHECK_MARK;
        if (bitboard_has(marks->unsafe, move_from(*move))) {
            rating += SAFETY_BONUS;
        }
        bool is_unsafe = bitboard_has(marks->unsafe, move_to(*move));
        if (is_unsafe) {
            rating -= SAFETY_BONUS;
        }
        if (bitboard_has(marks->checking, move_to(*move))) {
            rating += CHECK_MARK + (is_unsafe ? 0 : CHECK_BONUS);
        }
        *entry++ = rating * RATING_UNIT + *move;
    }
    take_entries(picker, engine, frame, picker->losing_end, entry);
}

// One step of a selection sort: few lists are used to their end.
ALWAYS_INLINE chess_move take_best(struct move_picker *picker, struct engine *engine)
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
    return (chess_move)best;
}

static chess_move next_good_noisy(struct move_picker *picker, struct engine *engine,
                                  const struct position *position)
{
    while (picker->next < picker->end) {
        chess_move move = take_best(picker, engine);
        if (move == picker->first) {
            continue;
        }
        bool takes_no_less = position_type_at(position, move_to(move)) >=
                             position_type_at(position, move_from(move));
        if (takes_no_less || picker_exchange_wins(engine, position, move, 0)) {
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
        chess_move move = take_best(picker, engine);
        if (move != picker->first && move != picker->killer) {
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
            if ((*entry & (CHECK_MARK * RATING_UNIT)) != 0) {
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
        chess_move move = next_good_noisy(picker, engine, &frame->position);
        if (move != NO_MOVE) {
            return move;
        }
    }
    return next_after_good_noisy(picker, engine, frame);
}
