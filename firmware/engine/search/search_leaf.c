#include "search_leaf.h"

#include "kpk.h"
#include "search_evaluation.h"

#define FIFTY_MOVE_PLIES 100

// Once is enough: what was best the first time will be best again.
static bool is_repetition(struct engine *engine, const struct search_frame *frame)
{
    const uint32_t *key = &engine->keys[SEARCH_EARLIER_KEYS + frame->ply];
    engine->work[WORK_COMPARISON] += frame->reversible_plies / 2U;
    for (int back = 4; back <= frame->reversible_plies; back += 2) {
        if (key[-back] == *key) {
            return true;
        }
    }
    return false;
}

static bool is_dead_draw(const struct position *position)
{
    if ((position->by_type[ROOK] | position->by_type[QUEEN]) != 0) {
        return false;
    }
    if (position->by_type[PAWN] == 0) {
        return rules_is_insufficient_material(position);
    }
    return kpk_applies(position) && !kpk_is_won(position);
}

int search_leaf_score(struct engine *engine, struct search_frame *frame)
{
    const struct position *position = &frame->position;
    if (position->halfmove_clock >= FIFTY_MOVE_PLIES) {
        return rules_is_checkmate(position) ? -SCORE_MATE + frame->ply : 0;
    }
    if (frame->reversible_plies >= 4 && is_repetition(engine, frame)) {
        return frame->ply % 2 == 0 ? engine->root.repetition_score : -engine->root.repetition_score;
    }
    if (is_dead_draw(position)) {
        return 0;
    }
    if (frame->ply > engine->report.selective_depth) {
        engine->report.selective_depth = frame->ply;
    }
    if (frame->ply >= SEARCH_MAX_PLY ||
        frame->free_moves > &engine->move_stack[SEARCH_MOVE_STACK - MOVES_MAX]) {
        struct transposition unknown = {.eval = SCORE_NONE};
        return search_evaluate(engine, frame, &unknown);
    }
    return SCORE_NONE;
}
