#include "quick_reply.h"

#include "search_clock.h"
#include "search_frame.h"

// How near to the last evaluation a score is no surprise.
#define EXPECTED_WITHIN 50

static bool can_mate_at_once(struct engine *engine, struct search_frame *frame)
{
    struct move_list replies;
    rules_legal_moves(&frame->position, &replies);
    engine->work[WORK_NOISY_GENERATION]++;
    engine->work[WORK_MOVE_CONSIDERED] += (uint32_t)replies.count;
    for (int i = 0; i < replies.count && search_may_go_on(engine, WORK_COMPARISON); i++) {
        search_play(engine, frame, replies.moves[i]);
        if (position_in_check(&frame[1].position)) {
            engine->work[WORK_NOISY_GENERATION] += 2;
            if (!rules_has_legal_move(&frame[1].position)) {
                return true;
            }
        }
    }
    return false;
}

enum engine_ending quick_reply_forced(struct engine *engine)
{
    struct move_list *list = &engine->root.moves;
    struct search_frame *frame = search_root_frame(engine);
    if (list->count == 1) {
        return ENGINE_ONLY_MOVE;
    }
    chess_move defence = NO_MOVE;
    for (int i = 0; i < list->count; i++) {
        search_play(engine, frame, list->moves[i]);
        if (can_mate_at_once(engine, frame + 1)) {
            continue;
        }
        if (defence != NO_MOVE) {
            return ENGINE_THINKING;
        }
        defence = list->moves[i];
    }
    if (defence == NO_MOVE) {
        return ENGINE_THINKING;
    }
    list->moves[0] = defence;
    list->count = 1;
    return ENGINE_ONLY_DEFENCE;
}

// A mate beyond the depth may not be the shortest, and playing for those can go round in circles.
bool quick_reply_mate_is_settled(const struct engine_line *best)
{
    return SCORE_MATE - int_abs(best->score) <= best->depth;
}

bool quick_reply_is_expected(struct engine *engine)
{
    const struct engine_line *previous = &engine->root.previous;
    const struct engine_line *best = &engine->report.best;
    if (previous->depth == 0 || score_is_mate(best->score) ||
        !eval_is_middlegame(&search_root_frame(engine)->position)) {
        return false;
    }
    return (previous->length > 2 && previous->moves[2] == best->moves[0]) ||
           int_abs(best->score - previous->score) <= EXPECTED_WITHIN;
}
