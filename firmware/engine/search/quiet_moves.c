#include "quiet_moves.h"

#include "checks.h"
#include "search_frame.h"
#include "search_history.h"

#define CHECK_BONUS 4000
#define SAFETY_BONUS 4000
#define ATTACK_BONUS 2500

_Static_assert(3 * HISTORY_MOST + SAFETY_BONUS + CHECK_BONUS < INT16_MAX, "a rating has 16 bits");

// What is the same for all moves of a position.
struct survey {
    struct engine *engine;
    const struct search_frame *frame;
    bool only_checks;
    struct check_sets checks;
    bitboard unsafe[PIECE_TYPE_COUNT];    // a cheaper piece would take this type there
    bitboard attacking[PIECE_TYPE_COUNT]; // this type attacks a dearer piece from there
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

static void find_attacking_squares(const struct position *position, bitboard victims,
                                   bitboard *attacking)
{
    enum colour them = colour_other(position_side(position));
    const bitboard *types = position->by_type;
    bitboard officers = victims & position->by_colour[them] & ~(types[PAWN] | types[KING]);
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

// --- One move at a time

ALWAYS_INLINE int32_t *add_move(const struct survey *survey, int32_t *entry, chess_move move)
{
    const struct position *position = &survey->frame->position;
    survey->engine->work[WORK_GENERATED_MOVE]++;
    bool checks = gives_check(position, &survey->checks, move);
    if (survey->only_checks && !checks) {
        return entry;
    }
    enum piece_type type = position_type_at(position, move_from(move));
    int rating = history_of(&survey->engine->history, survey->frame, move) & ~RATING_CHECK_MARK;
    rating += checks ? RATING_CHECK_MARK : 0;
    if (bitboard_has(survey->unsafe[type], move_from(move))) {
        rating += SAFETY_BONUS;
    }
    if (bitboard_has(survey->unsafe[type], move_to(move))) {
        rating -= SAFETY_BONUS;
    } else if (checks) {
        rating += CHECK_BONUS;
    } else if (bitboard_has(survey->attacking[type], move_to(move))) {
        rating += ATTACK_BONUS;
    }
    *entry = rating * RATING_UNIT + move;
    return entry + 1;
}

// --- A set at a time
//
// Most moves neither check nor attack, and a piece's differ only in their history and in who
// attacks their square. Rated in sets they get the same ratings for a fifth of the instructions.

// One type's part of the three rows of history.
struct rows {
    const int16_t *plain, *after_last, *after_own;
};

// `base` is the entry for a move to a1 with no history.
ALWAYS_INLINE int32_t *add_half(int32_t *entry, struct rows rows, int32_t base, int first_square,
                                uint32_t targets)
{
    for (; targets != 0; targets &= targets - 1) {
        int to = first_square + __builtin_ctz(targets);
        int history = rows.plain[to] + rows.after_last[to] + rows.after_own[to];
        *entry++ =
            base + (history & ~RATING_CHECK_MARK) * RATING_UNIT + move_make(A1, to, MOVE_NORMAL);
    }
    return entry;
}

ALWAYS_INLINE int32_t *add_set(int32_t *entry, struct rows rows, int32_t base, bitboard targets)
{
    entry = add_half(entry, rows, base, A1, (uint32_t)targets);
    return add_half(entry, rows, base, A5, (uint32_t)(targets >> 32));
}

ALWAYS_INLINE int32_t *add_plain_moves(const struct survey *survey, int32_t *entry,
                                       enum piece_type type, int from, bitboard targets)
{
    const struct search_frame *frame = survey->frame;
    bitboard attacked = frame->threats.all;
    bitboard unsafe = survey->unsafe[type];
    int16_t(*by_target)[HISTORY_ROW] =
        survey->engine->history.quiet[frame->position.side][bitboard_has(attacked, from)];
    int part = history_part(type);
    struct rows rows = {&by_target[false][part], &frame[-1].follow_ups[part],
                        &frame[-2].follow_ups[part]};
    int32_t base = from + (bitboard_has(unsafe, from) ? SAFETY_BONUS * RATING_UNIT : 0);
    entry = add_set(entry, rows, base, targets & ~attacked);
    rows.plain = &by_target[true][part];
    entry = add_set(entry, rows, base, targets & attacked & ~unsafe);
    return add_set(entry, rows, base - SAFETY_BONUS * RATING_UNIT, targets & unsafe);
}

// --- All moves

// Where the moves wait that are rated one at a time.
struct lists {
    int32_t *entry;
    chess_move *single;
};

ALWAYS_INLINE void add_pieces(const struct survey *survey, struct lists *lists,
                              enum piece_type type, bitboard free_squares)
{
    const struct position *position = &survey->frame->position;
    for (bitboard rest = position_pieces(position, position_side(position), type); rest != 0;) {
        int from = bitboard_pop(&rest);
        survey->engine->work[WORK_PIECE_ATTACKS]++;
        bitboard targets = attacks_of(type, from, position_occupied(position)) & free_squares;
        bitboard singles = targets;
        if (!bitboard_has(survey->checks.screens, from)) {
            singles &= survey->checks.direct[type] | survey->attacking[type];
        }
        if (!survey->only_checks) {
            lists->entry = add_plain_moves(survey, lists->entry, type, from, targets ^ singles);
        }
        while (singles != 0) {
            *lists->single++ = move_make(from, bitboard_pop(&singles), MOVE_NORMAL);
        }
    }
}

int32_t *quiet_moves_rate(struct engine *engine, struct search_frame *frame, bool only_checks,
                          int32_t *entries)
{
    const struct position *position = &frame->position;
    engine->work[WORK_QUIET_GENERATION]++;
    struct survey survey;
    survey.engine = engine;
    survey.frame = frame;
    survey.only_checks = only_checks;
    checks_find_sets(position, &survey.checks);
    find_unsafe_squares(position, search_threats(engine, frame), survey.unsafe);
    find_attacking_squares(position, only_checks ? 0 : ~(bitboard)0, survey.attacking);

    chess_move singles[MOVES_MAX];
    struct lists lists;
    lists.entry = entries;
    lists.single = movegen_castling(position, singles);
    bitboard free_squares = movegen_free_squares(position);
    lists.single = movegen_quiet_pawn_moves(position, lists.single, free_squares);
    add_pieces(&survey, &lists, KNIGHT, free_squares);
    add_pieces(&survey, &lists, BISHOP, free_squares);
    add_pieces(&survey, &lists, ROOK, free_squares);
    add_pieces(&survey, &lists, QUEEN, free_squares);
    add_pieces(&survey, &lists, KING, ~(position_occupied(position) | frame->threats.all));
    for (const chess_move *move = singles; move < lists.single; move++) {
        lists.entry = add_move(&survey, lists.entry, *move);
    }
    return lists.entry;
}
