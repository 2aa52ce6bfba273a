#include "search_evaluation.h"

#include "level.h"
#include "search_correction.h"
#include "search_frame.h"

// The evaluation would fade to nothing after this many plies without progress.
#define FADE_PLIES 256

// How far an evaluation may be from the one before it, apart from tempo and any captured piece.
#define PASS_DOUBT 50
#define MOVE_DOUBT 110

// Above any material, and clear of the mate scores.
#define EVAL_MOST 20000

static struct kept_sums *kept_for(struct engine *engine, const struct search_frame *frame)
{
    return &engine->caches->network[frame->ply % SEARCH_KEPT_SUMS];
}

static bool has_sums(struct engine *engine, const struct search_frame *frame)
{
    return kept_for(engine, frame)->key == (uint32_t)frame->position.key;
}

// Most nodes are never evaluated, so the sums follow the line only when they are needed.
static const struct network_sums *sums_for(struct engine *engine, const struct search_frame *frame)
{
    const struct search_frame *known = frame;
    while (known->ply > 0 && !has_sums(engine, known)) {
        known--;
    }
    struct kept_sums *kept = kept_for(engine, known);
    if (!has_sums(engine, known)) {
        network_add_up(&kept->sums, &known->position, engine->work);
        kept->key = (uint32_t)known->position.key;
    }
    for (; known < frame; known++) {
        struct kept_sums *next = kept_for(engine, known + 1);
        network_follow(&next->sums, &kept->sums, &known->position, known->move, &known[1].position,
                       engine->work);
        next->key = (uint32_t)known[1].position.key;
        kept = next;
    }
    return &kept->sums;
}

int search_evaluate_plainly(struct engine *engine, struct search_frame *frame)
{
    int eval = eval_position(&frame->position, sums_for(engine, frame), &engine->caches->pawns,
                             &frame->threats, engine->work);
    return int_clamp(eval, -EVAL_MOST, EVAL_MOST);
}

int search_evaluate(struct engine *engine, struct search_frame *frame, struct transposition *known)
{
    const struct position *position = &frame->position;
    if (known->eval == SCORE_NONE) {
        known->eval = search_evaluate_plainly(engine, frame);
    }
    // The way to mate a bare king is a gentle slope, which fading and corrections would drown.
    if (eval_has_bare_king(position)) {
        return known->eval;
    }
    int eval = known->eval * (FADE_PLIES - position->halfmove_clock) / FADE_PLIES;
    if (engine->noise != 0) {
        eval += level_noise(engine, position);
    }
    frame->correction = (int16_t)correction_of(&engine->caches->corrections, frame);
    return eval + frame->correction;
}

int search_evaluate_lazily(struct engine *engine, struct search_frame *frame,
                           struct transposition *known, int low, int high)
{
    const struct search_frame *last = frame - 1;
    if (known->eval != SCORE_NONE || last->eval == SCORE_NONE || last->is_menacing ||
        move_kind_of(last->move) != MOVE_NORMAL || !search_has_pieces(&frame->position)) {
        return search_evaluate(engine, frame, known);
    }
    int guess = 2 * SEARCH_TEMPO - last->eval;
    int doubt = PASS_DOUBT;
    if (last->move != NO_MOVE) {
        int loss = exchange_piece_values[position_type_at(&last->position, move_to(last->move))];
        guess -= loss;
        doubt = MOVE_DOUBT + loss / 8;
    }
    if (guess + doubt <= low) {
        return guess + doubt / 2;
    }
    return guess - doubt >= high ? guess - doubt / 2 : search_evaluate(engine, frame, known);
}
