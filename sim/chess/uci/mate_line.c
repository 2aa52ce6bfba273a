#include "mate_line.h"

#include "allocation.h"
#include "rules.h"

#include <stdlib.h>
#include <string.h>

#define TABLE_BYTES ((size_t)1 << 16)

static int plies_to_mate(int score)
{
    int moves = score_mate_moves(score);
    return moves > 0 ? 2 * moves - 1 : -2 * moves;
}

bool mate_line_is_short(const struct engine_line *line)
{
    return score_is_mate(line->score) && line->length < plies_to_mate(line->score);
}

static bool spend(void *context, uint32_t cycles)
{
    int64_t *cycles_left = context;
    *cycles_left -= cycles;
    return *cycles_left < 0;
}

// Appends a mate of exactly the request's depth, for the side to move.
static bool append_mate(struct mate_solver *solver, const struct position *position,
                        const struct mate_request *request, struct mate_line *whole)
{
    struct mate_result result;
    mate_solve(solver, position, request, &result);
    if (result.outcome != MATE_FOUND || result.moves != request->depth) {
        return false;
    }
    memcpy(whole->moves + whole->length, result.line, (size_t)result.length * sizeof(chess_move));
    whole->length += result.length;
    return true;
}

// Appends a move of the loser's that holds out that long, and the mate.
static bool append_defence(struct mate_solver *solver, const struct position *position,
                           const struct mate_request *request, struct mate_line *whole)
{
    const int64_t *cycles_left = request->context;
    struct move_list legal;
    rules_legal_moves(position, &legal);
    int defence = whole->length++;
    for (int i = 0; i < legal.count && *cycles_left >= 0; i++) {
        struct position next = *position;
        position_play(&next, legal.moves[i]);
        whole->moves[defence] = legal.moves[i];
        if (append_mate(solver, &next, request, whole)) {
            return true;
        }
    }
    return false;
}

bool mate_line_complete(struct mate_solver *solver, const struct position *root,
                        const struct engine_line *line, int64_t *cycles_left,
                        struct mate_line *whole)
{
    int missing = plies_to_mate(line->score) - line->length;
    struct mate_request request = {.depth = (missing + 1) / 2, .poll = spend};
    if (request.depth > MATE_DEPTH_MAX || *cycles_left <= 0) {
        return false;
    }
    struct position position = *root;
    for (whole->length = 0; whole->length < line->length; whole->length++) {
        whole->moves[whole->length] = line->moves[whole->length];
        position_play(&position, line->moves[whole->length]);
    }
    request.context = cycles_left;
    request.memory = allocate_zeroed(1, TABLE_BYTES);
    request.memory_size = TABLE_BYTES;
    bool is_whole = missing % 2 == 1 ? append_mate(solver, &position, &request, whole)
                                     : append_defence(solver, &position, &request, whole);
    free(request.memory);
    return is_whole;
}
