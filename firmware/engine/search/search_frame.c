#include "search_frame.h"

#include "search_history.h"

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

void search_extend_line(struct search_frame *frame, chess_move move)
{
    int length = int_min(frame[1].line_length, ENGINE_LINE_MAX - 1);
    frame->line[0] = move;
    for (int i = 0; i < length; i++) {
        frame->line[i + 1] = frame[1].line[i];
    }
    frame->line_length = (uint8_t)(length + 1);
}
