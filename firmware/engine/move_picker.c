#include "move_picker.h"

#include "checks.h"
#include "search.h"

#define RATING_UNIT 65536

// The lowest bit of a quiet move's rating tells whether it gives check.
#define CHECK_MARK 1

#define CHECK_BONUS 4000
#define SAFETY_BONUS 4000
#define ATTACK_BONUS 2500

_Static_assert(3 * HISTORY_MOST + SAFETY_BONUS + CHECK_BONUS < INT16_MAX, "a rating has 16 bits");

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

// What makes a square good or bad for each type of piece.
struct landmarks {
    struct check_sets checks;
    bitboard unsafe[PIECE_TYPE_COUNT];    // a cheaper piece would take it there
    bitboard attacking[PIECE_TYPE_COUNT]; // it attacks a dearer piece from there
};

static void find_unsafe_squares(const struct position *position, const struct threats *threats,
                                bitboard *unsafe)
{
    enum colour them = colour_other(position_side(position));
    unsafe[PAWN] = 0;
    unsafe[KNIGHT] = attacks_of_pawns(them, position_pieces(position, them, PAWN));
    unsafe[BISHOP] = unsafe[KNIGHT];
    unsafe[ROOK] = threats->by_minor;
    unsafe[QUEEN] = threats->by_rook;
    unsafe[KING] = 0;
}

static void find_attacking_squares(const struct position *position, bitboard *attacking)
{
    enum colour them = colour_other(position_side(position));
    const bitboard *types = position->by_type;
    bitboard officers = position->by_colour[them] & ~(types[PAWN] | types[KING]);
    attacking[PAWN] = attacks_of_pawns(them, officers);
    attacking[KNIGHT] = 0;
    attacking[BISHOP] = 0;
    attacking[ROOK] = 0;
    attacking[QUEEN] = 0;
    attacking[KING] = 0;
    for (bitboard majors = officers & (types[ROOK] | types[QUEEN]); majors != 0;) {
        int square = bitboard_pop(&majors);
        attacking[KNIGHT] |= attacks_of_knight(square);
        attacking[BISHOP] |= attacks_of_bishop(square, position_occupied(position));
        if (position_type_at(position, square) == QUEEN) {
            attacking[ROOK] |= attacks_of_rook(square, position_occupied(position));
        }
    }
}

ALWAYS_INLINE bool gives_check(const struct position *position, const struct check_sets *checks,
                               chess_move move)
{
    if (!checks_is_plain_move(checks, move)) {
        return position_gives_check(position, move);
    }
    return bitboard_has(checks->direct[position_type_at(position, move_from(move))], move_to(move));
}

static chess_move *keep_checks(const struct position *position, const struct check_sets *checks,
                               chess_move *moves, const chess_move *end)
{
    chess_move *kept = moves;
    for (; moves < end; moves++) {
        if (gives_check(position, checks, *moves)) {
            *kept++ = *moves;
        }
    }
    return kept;
}

ALWAYS_INLINE int rate_quiet(struct engine *engine, const struct search_frame *frame,
                             const struct landmarks *marks, chess_move move)
{
    enum piece_type type = position_type_at(&frame->position, move_from(move));
    bool checks = gives_check(&frame->position, &marks->checks, move);
    int rating = history_of(&engine->history, frame, move) & ~CHECK_MARK;
    rating += checks ? CHECK_MARK : 0;
    if (bitboard_has(marks->unsafe[type], move_from(move))) {
        rating += SAFETY_BONUS;
    }
    if (bitboard_has(marks->unsafe[type], move_to(move))) {
        return rating - SAFETY_BONUS;
    }
    if (checks) {
        return rating + CHECK_BONUS;
    }
    return rating + (bitboard_has(marks->attacking[type], move_to(move)) ? ATTACK_BONUS : 0);
}

__attribute__((noinline)) static void
generate_quiet(struct move_picker *picker, struct engine *engine, struct search_frame *frame)
{
    const struct position *position = &frame->position;
    struct landmarks marks;
    checks_find_sets(position, &marks.checks);
    find_unsafe_squares(position, search_threats(engine, frame), marks.unsafe);
    chess_move moves[MOVES_MAX];
    const chess_move *end = movegen_quiet(position, moves);
    engine->work[WORK_GENERATED_MOVE] += (uint32_t)(end - moves);
    if (picker->only_checks) {
        end = keep_checks(position, &marks.checks, moves, end);
    } else {
        find_attacking_squares(position, marks.attacking);
    }
    int32_t *entry = picker->losing_end;
    for (const chess_move *move = moves; move < end; move++) {
        *entry++ = rate_quiet(engine, frame, &marks, *move) * RATING_UNIT + *move;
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
                                  const struct search_frame *frame)
{
    const struct position *position = &frame->position;
    while (picker->next < picker->end) {
        chess_move move = take_best(picker, engine);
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
        chess_move move = next_good_noisy(picker, engine, frame);
        if (move != NO_MOVE) {
            return move;
        }
    }
    return next_after_good_noisy(picker, engine, frame);
}
