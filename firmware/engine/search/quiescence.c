#include "quiescence.h"

#include "move_picker.h"
#include "rating.h"
#include "search_clock.h"
#include "search_evaluation.h"
#include "search_frame.h"
#include "search_leaf.h"

// What a capture may gain besides the piece.
#define POSITIONAL_GAIN_MOST 190

struct quiescence {
    int alpha, beta;
    int best;
    chess_move best_move;
};

// The most that a capture can be expected to reach.
static int hope_for(const struct search_frame *frame, chess_move move)
{
    if (move_promotion(move) != NO_PIECE_TYPE) {
        return SCORE_INFINITE;
    }
    int piece = exchange_piece_values[position_captured(&frame->position, move)];
    return frame->eval + piece + piece / 8 + POSITIONAL_GAIN_MOST;
}

static void try_moves(struct engine *engine, struct search_frame *frame, struct quiescence *node,
                      chess_move first)
{
    const struct position *position = &frame->position;
    bool in_check = position_in_check(position);
    struct move_picker picker;
    picker_start(&picker, frame, in_check || movegen_is_noisy(position, first) ? first : NO_MOVE);
    while (node->best < node->beta) {
        // In check, every move counts until one is found that is not mated.
        picker.skip_quiet = node->best > -SCORE_MATE_LEAST;
        picker.skip_losing = picker.skip_quiet;
        chess_move move = picker_next(&picker, engine, frame);
        if (move == NO_MOVE) {
            return;
        }
        if (!in_check && hope_for(frame, move) <= node->alpha) {
            node->best = int_max(node->best, hope_for(frame, move));
            continue;
        }
        if (!search_is_legal(frame, move) || rating_overlooks(engine, frame, move)) {
            continue;
        }
        search_play(engine, frame, move);
        int score = -search_quiescence(engine, frame + 1, -node->beta, -node->alpha);
        if (search_is_stopped(engine)) {
            return;
        }
        node->best = int_max(node->best, score);
        if (score > node->alpha) {
            node->alpha = score;
            node->best_move = move;
        }
    }
}

int search_quiescence(struct engine *engine, struct search_frame *frame, int alpha, int beta)
{
    const struct position *position = &frame->position;
    frame->line_length = 0;
    if (!search_may_go_on(engine, WORK_QUIESCENCE_NODE)) {
        return 0;
    }
    int leaf_score = search_leaf_score(engine, frame);
    if (leaf_score != SCORE_NONE) {
        return leaf_score;
    }
    struct transposition known = transposition_probe(&engine->table, position->key, frame->ply);
    if (beta - alpha == 1 && transposition_decides(&known, beta)) {
        return known.score;
    }

    frame->eval = SCORE_NONE;
    frame->is_menacing = false;
    struct quiescence node = {.alpha = alpha, .beta = beta, .best = -SCORE_MATE + frame->ply};
    if (!position_in_check(position)) {
        frame->eval = (int16_t)search_evaluate_lazily(engine, frame, &known, alpha, beta);
        bool knows_better =
            transposition_decides(&known, frame->eval) && !score_is_mate(known.score);
        node.best = knows_better ? known.score : frame->eval;
        node.alpha = int_max(alpha, node.best);
        if (node.best >= beta && known.eval == SCORE_NONE) {
            // A guess is as cheap to make again as to look up, and would push out something better.
            return node.best;
        }
    }
    if (node.best < beta) {
        try_moves(engine, frame, &node, known.move);
    }
    if (!search_is_stopped(engine)) {
        struct transposition found = {
            .move = node.best_move,
            .score = node.best,
            .eval = known.eval,
            .bound = node.best >= beta ? BOUND_LOWER : BOUND_UPPER,
        };
        transposition_store(&engine->table, position->key, frame->ply, &found);
    }
    return node.best;
}
