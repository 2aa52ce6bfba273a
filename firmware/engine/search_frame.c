#include "kpk.h"
#include "search.h"

#define FIFTY_MOVE_PLIES 100

void search_play(struct engine *engine, struct search_frame *frame, chess_move move)
{
    struct search_frame *next = frame + 1;
    engine->work[WORK_MOVE_PLAYED]++;
    frame->move = move;
    frame->follow_ups = history_follow_ups(
        &engine->history, position_piece_at(&frame->position, move_from(move)), move_to(move));
    position_copy(&next->position, &frame->position);
    position_play(&next->position, move);
    next->threats.all = 0;
    next->correction = 0;
    next->reversible_plies =
        next->position.halfmove_clock == 0 ? 0 : (uint8_t)(frame->reversible_plies + 1);
    engine->keys[SEARCH_EARLIER_KEYS + next->ply] = (uint32_t)next->position.key;
}

void search_pass(struct engine *engine, struct search_frame *frame)
{
    struct search_frame *next = frame + 1;
    frame->move = NO_MOVE;
    frame->is_menacing = false;
    frame->follow_ups = history_follow_ups(&engine->history, NO_PIECE, 1 + frame->position.side);
    position_copy(&next->position, &frame->position);
    position_pass(&next->position);
    next->free_moves = frame->free_moves;
    next->threats.all = 0;
    next->correction = 0;
    next->double_extensions = frame->double_extensions;
    next->reversible_plies = 0;
    engine->keys[SEARCH_EARLIER_KEYS + next->ply] = (uint32_t)next->position.key;
}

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

int search_final_score(struct engine *engine, struct search_frame *frame)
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

void search_extend_line(struct search_frame *frame, chess_move move)
{
    int length = int_min(frame[1].line_length, ENGINE_LINE_MAX - 1);
    frame->line[0] = move;
    for (int i = 0; i < length; i++) {
        frame->line[i + 1] = frame[1].line[i];
    }
    frame->line_length = (uint8_t)(length + 1);
}
