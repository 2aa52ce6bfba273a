#include "mate_order.h"

#include "checks.h"
#include "mate_work.h"

// If none of the best few defences works, the attack is likely to succeed against all.
#define DEFENCES_SORTED 4

#define CHECK_BONUS 400
#define KING_MOVE_BONUS 60

static const uint16_t capture_bonus[PIECE_TYPE_COUNT] = {
    [PAWN] = 80, [KNIGHT] = 300, [BISHOP] = 300, [ROOK] = 450, [QUEEN] = 800,
};

ALWAYS_INLINE bool gives_check(struct mate_solver *solver, const struct position *position,
                               const struct check_sets *sets, chess_move move)
{
    if (checks_is_plain_move(sets, move)) {
        enum piece_type type = position_type_at(position, move_from(move));
        return bitboard_has(sets->direct[type], move_to(move));
    }
    mate_work_count(solver, MATE_EVENT_PLAY, 1);
    return movegen_is_legal(position, move) && position_gives_check(position, move);
}

static chess_move *generate(struct mate_solver *solver, const struct position *position,
                            chess_move *moves, struct check_sets *sets)
{
    chess_move *end = movegen_quiet(position, movegen_noisy(position, moves));
    checks_find_sets(position, sets);
    mate_work_count(solver, MATE_EVENT_GENERATE, 1);
    mate_work_count(solver, MATE_EVENT_SORT, (uint32_t)(end - moves));
    return end;
}

static void swap(chess_move *first, chess_move *second)
{
    chess_move kept = *first;
    *first = *second;
    *second = kept;
}

static void bring_to_front(chess_move *moves, const chess_move *end, chess_move favourite)
{
    for (chess_move *move = moves; move < end; move++) {
        if (*move == favourite) {
            swap(moves, move);
            return;
        }
    }
}

chess_move *mate_order_attacks(struct mate_solver *solver, const struct position *position,
                               bool checks_only, chess_move favourite, chess_move *moves)
{
    struct check_sets sets;
    chess_move *end = generate(solver, position, moves, &sets);
    chess_move *others = moves;
    for (chess_move *move = moves; move < end; move++) {
        if (gives_check(solver, position, &sets, *move)) {
            swap(others++, move);
        }
    }
    bring_to_front(moves, others, favourite);
    if (checks_only) {
        return others;
    }
    bring_to_front(others, end, favourite);
    return end;
}

static int promise_of(struct mate_solver *solver, const struct position *position,
                      const struct check_sets *sets, chess_move defence)
{
    enum piece_type type = position_type_at(position, move_from(defence));
    return solver->defence_merit[type][move_to(defence)] +
           capture_bonus[position_captured(position, defence)] +
           (type == KING ? KING_MOVE_BONUS : 0) +
           (gives_check(solver, position, sets, defence) ? CHECK_BONUS : 0);
}

chess_move *mate_order_defences(struct mate_solver *solver, const struct position *position,
                                chess_move *moves)
{
    struct check_sets sets;
    chess_move *end = generate(solver, position, moves, &sets);
    mate_work_count(solver, MATE_EVENT_SORT, (uint32_t)(end - moves)); // twice an attack's work

    // An insertion sort of the front. Its last place is where a move drops out.
    int promises[DEFENCES_SORTED + 1];
    for (int i = 0; i < end - moves; i++) {
        int promise = promise_of(solver, position, &sets, moves[i]);
        int place = i < DEFENCES_SORTED ? i : DEFENCES_SORTED;
        swap(&moves[place], &moves[i]);
        for (; place > 0 && promises[place - 1] < promise; place--) {
            promises[place] = promises[place - 1];
            swap(&moves[place], &moves[place - 1]);
        }
        promises[place] = promise;
    }
    return end;
}

void mate_order_reward(struct mate_solver *solver, const struct position *position,
                       chess_move defence)
{
    enum piece_type mover = position_type_at(position, move_from(defence));
    uint8_t *merit = &solver->defence_merit[mover][move_to(defence)];
    if (++*merit < UINT8_MAX) {
        return;
    }
    for (enum piece_type type = PAWN; type <= KING; type++) {
        for (int square = 0; square < SQUARE_COUNT; square++) {
            solver->defence_merit[type][square] /= 2;
        }
    }
}
