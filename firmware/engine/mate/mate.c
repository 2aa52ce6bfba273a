#include "mate.h"

#include <string.h>

#include "mate_search.h"
#include "mate_table.h"
#include "mate_work.h"
#include "rules.h"

// Up to here a search of all moves takes a fraction of a second on the device.
#define QUICK_DEPTH 3

static const struct pass {
    int first_depth, last_depth;
    bool checks_only;
} passes[] = {
    {1, QUICK_DEPTH, false},
    {QUICK_DEPTH + 1, MATE_DEPTH_MAX, true},
    {QUICK_DEPTH + 1, MATE_DEPTH_MAX, false},
};

// No shorter mate was found, so at each turn some defence holds out against one move less than is
// left, and then some attack mates in exactly what is left.
static void write_line(struct mate_solver *solver, const struct position *start, chess_move key,
                       int moves, chess_move *line)
{
    struct position position = *start;
    *line = key;
    for (int left = moves - 1; left > 0 && !solver->cancelled; left--) {
        position_play(&position, *line++);
        *line = mate_search_defence(solver, &position, left - 1);
        if (solver->cancelled) {
            return;
        }
        position_play(&position, *line++);
        *line = mate_search_attack(solver, &position, left, false);
    }
}

// Returns the number of moves of the mate whose line it wrote, or 0.
static int run_pass(struct mate_solver *solver, const struct position *position,
                    const struct pass *pass, int depth, chess_move *line)
{
    // What is known holds only for the kind of moves with which it was found.
    solver->checks_only = pass->checks_only;
    mate_table_clear(&solver->table);
    mate_work_count(solver, MATE_EVENT_CLEAR, solver->table.count);

    for (int moves = pass->first_depth; moves <= pass->last_depth && moves <= depth; moves++) {
        chess_move key = mate_search_attack(solver, position, moves, true);
        if (key != NO_MOVE) {
            write_line(solver, position, key, moves, line);
            return moves;
        }
    }
    return 0;
}

static enum mate_outcome search(struct mate_solver *solver, const struct position *position,
                                struct mate_result *result)
{
    if (!rules_has_legal_move(position)) {
        return MATE_NO_LEGAL_MOVES;
    }
    int depth = solver->request->depth > 1 ? solver->request->depth : 1;
    for (size_t i = 0; i < sizeof passes / sizeof *passes && passes[i].first_depth <= depth; i++) {
        int moves = run_pass(solver, position, &passes[i], depth, result->line);
        if (solver->cancelled) {
            return MATE_CANCELLED;
        }
        if (moves > 0) {
            result->moves = moves;
            result->length = 2 * moves - 1;
            return MATE_FOUND;
        }
    }
    return MATE_NONE_WITHIN_DEPTH;
}

void mate_solve(struct mate_solver *solver, const struct position *position,
                const struct mate_request *request, struct mate_result *result)
{
    memset(solver, 0, sizeof *solver);
    solver->request = request;
    mate_table_attach(&solver->table, request->memory, request->memory_size);
    *result = (struct mate_result){0};
    result->outcome = search(solver, position, result);
    mate_work_report(solver);
}
