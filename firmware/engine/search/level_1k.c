#include "level_1k.h"

#include "search_frame.h"

static const uint8_t worths[PIECE_TYPE_COUNT] = {
    [PAWN] = 1, [KNIGHT] = 2, [BISHOP] = 3, [ROOK] = 4, [QUEEN] = 5,
};

static int rate(struct engine *engine, chess_move move)
{
    struct search_frame *frame = search_root_frame(engine);
    const struct position *before = &frame[0].position;
    const struct position *after = &frame[1].position;
    enum colour us = position_side(before);
    enum colour them = colour_other(us);
    int mover = worths[position_type_at(before, move_from(move))];
    search_play(engine, frame, move);
    engine->work[WORK_EXCHANGE] += 3;

    int score = worths[position_captured(before, move)];
    score += position_is_attacked(before, move_from(move), them) ? mover : 0;
    score += position_in_check(after) ? 1 : 0;
    score -= position_is_attacked(after, move_to(move), them) ? mover : 0;
    score -= position_is_attacked(before, move_from(move), us) ? 1 : 0;
    return score;
}

// Which of two equal moves is the first: by from-square, to-square, then the queen before others.
static int place_in_order(chess_move move)
{
    return (move_from(move) * SQUARE_COUNT + move_to(move)) * 8 + QUEEN - (int)move_promotion(move);
}

static chess_move opening_move(const struct engine *engine)
{
    struct position initial;
    position_set_initial(&initial);
    if (engine->request->position->key != initial.key) {
        return NO_MOVE;
    }
    bool kings_pawn = (engine->request->seed * HASH_MULTIPLIER) >> 31 == 0;
    return kings_pawn ? move_make(E2, E3, MOVE_NORMAL) : move_make(D2, D3, MOVE_NORMAL);
}

chess_move level_1k_choose(struct engine *engine)
{
    const struct move_list *list = &engine->root.moves;
    chess_move opening = opening_move(engine);
    chess_move best = NO_MOVE;
    int best_score = -SCORE_INFINITE;
    for (int i = 0; i < list->count; i++) {
        chess_move move = list->moves[i];
        int score = move == opening ? SCORE_INFINITE : rate(engine, move);
        if (score > best_score ||
            (score == best_score && place_in_order(move) < place_in_order(best))) {
            best = move;
            best_score = score;
        }
    }
    return best;
}
