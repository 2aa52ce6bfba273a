#include "mate_search.h"

#include "mate_order.h"
#include "mate_table.h"
#include "mate_work.h"
#include "rules.h"

static void play(struct mate_solver *solver, const struct position *position, chess_move move,
                 struct position *after)
{
    *after = *position;
    position_play(after, move);
    mate_work_count(solver, MATE_EVENT_PLAY, 1);
    if (solver->unreported_cycles >= MATE_POLL_CYCLES) {
        mate_work_report(solver);
    }
}

// Most checks leave the king a step, and that is seen without generating moves.
static bool can_move(struct mate_solver *solver, const struct position *position)
{
    mate_work_count(solver, MATE_EVENT_TEST, 1);
    int king = position->king[position->side];
    bitboard steps = attacks_of_king(king) & ~position->by_colour[position->side];
    while (steps != 0) {
        if (movegen_is_legal(position, move_make(king, bitboard_pop(&steps), MOVE_NORMAL))) {
            return true;
        }
    }
    mate_work_count(solver, MATE_EVENT_GENERATE, 1);
    return rules_has_legal_move(position);
}

// Deepens move by move, since most defences are bad and allow a much quicker mate.
static bool forces_mate(struct mate_solver *solver, const struct position *position, int moves)
{
    if (moves <= 1) {
        // Too many and too cheap for the table.
        return moves == 1 && mate_search_attack(solver, position, 1, false) != NO_MOVE;
    }
    mate_work_count(solver, MATE_EVENT_PROBE, 1);
    struct mate_knowledge known = mate_table_find(&solver->table, position);
    if (known.mates || known.searched >= moves) {
        return known.mates && known.searched <= moves;
    }
    while (!known.mates && known.searched < moves) {
        known.searched++;
        known.mates = mate_search_attack(solver, position, known.searched, false) != NO_MOVE;
    }
    mate_table_store(&solver->table, position, known);
    return known.mates;
}

static bool escapes(struct mate_solver *solver, const struct position *position, chess_move move,
                    int moves)
{
    if (!movegen_is_legal(position, move)) {
        return false;
    }
    struct position after;
    play(solver, position, move, &after);
    if (forces_mate(solver, &after, moves)) {
        return false;
    }
    solver->last_defence[moves] = move;
    mate_order_reward(solver, position, move);
    return true;
}

chess_move mate_search_defence(struct mate_solver *solver, const struct position *position,
                               int moves)
{
    // Next to the leaves it pays to try the last defence without generating the others. Further up,
    // a good choice saves more than the ordering costs.
    chess_move tried = NO_MOVE;
    if (moves == 1 && movegen_is_candidate(position, solver->last_defence[moves])) {
        tried = solver->last_defence[moves];
        if (escapes(solver, position, tried, moves)) {
            return tried;
        }
    }
    chess_move defences[MOVES_MAX];
    const chess_move *end = mate_order_defences(solver, position, defences);
    for (const chess_move *move = defences; move < end && !solver->cancelled; move++) {
        if (*move != tried && escapes(solver, position, *move, moves)) {
            return *move;
        }
    }
    return NO_MOVE;
}

// With the defender to move.
static bool is_lost(struct mate_solver *solver, const struct position *position, int moves)
{
    if (moves > 0 && mate_search_defence(solver, position, moves) != NO_MOVE) {
        return false;
    }
    return can_move(solver, position) ? moves > 0 : position_in_check(position);
}

static bool is_excluded(const struct mate_request *request, chess_move move)
{
    for (int i = 0; i < request->excluded_count; i++) {
        if (request->excluded[i] == move) {
            return true;
        }
    }
    return false;
}

chess_move mate_search_attack(struct mate_solver *solver, const struct position *position,
                              int moves, bool first)
{
    int left = moves - 1;
    chess_move *attacks = solver->attacks[left];
    const chess_move *end = mate_order_attacks(solver, position, solver->checks_only || left == 0,
                                               solver->last_attack[left], attacks);
    for (const chess_move *move = attacks; move < end && !solver->cancelled; move++) {
        if (!movegen_is_legal(position, *move) || (first && is_excluded(solver->request, *move))) {
            continue;
        }
        struct position after;
        play(solver, position, *move, &after);
        if (is_lost(solver, &after, left)) {
            solver->last_attack[left] = *move;
            return *move;
        }
    }
    return NO_MOVE;
}
