#include "search_shortcuts.h"

#include "king_hunt.h"
#include "search.h"

// Margins are in centipawns.
#define STANDING_MARGIN 80 // for each ply of remaining depth
#define STANDING_IMPROVEMENT 35
#define STANDING_DEPTH_MOST 5

// A pass is searched this many plies short, and a quarter of the depth, and one more if far ahead.
#define NULL_MOVE_REDUCTION 3
#define NULL_MOVE_LEAD 150
#define NULL_MOVE_DEPTH_LEAST 2

int shortcuts_margin(int depth)
{
    return STANDING_MARGIN * int_min(depth, STANDING_DEPTH_MOST);
}

// If even passing keeps the score above beta, so will some move. Not so with only pawns left.
static int try_null_move(struct engine *engine, struct search_frame *frame, const struct node *node,
                         int estimate)
{
    if (node->depth < NULL_MOVE_DEPTH_LEAST || estimate < node->beta || frame->eval < node->beta ||
        frame[-1].move == NO_MOVE || !search_has_pieces(&frame->position)) {
        return SCORE_NONE;
    }
    int depth = node->depth - NULL_MOVE_REDUCTION - node->depth / 4 -
                (estimate - node->beta >= NULL_MOVE_LEAD);
    if (frame[-1].is_menacing) {
        // Enough to see a threat of mate.
        depth = int_max(depth, (node->depth + 1) / 2);
    }
    search_pass(engine, frame);
    int score =
        -search_node(engine, frame + 1, -node->beta, 1 - node->beta, depth, !node->expects_cut);
    if (score < node->beta) {
        return SCORE_NONE;
    }
    return score_is_mate(score) ? node->beta : score;
}

static bool stands_far_above_beta(struct engine *engine, struct search_frame *frame,
                                  const struct node *node, int estimate)
{
    int margin = shortcuts_margin(node->depth) - (node->is_improving ? STANDING_IMPROVEMENT : 0);
    if (node->depth > STANDING_DEPTH_MOST || estimate - margin < node->beta) {
        return false;
    }
    // One ply would not show a mate anyway.
    return node->depth == 1 || !king_hunt_is_besieged(engine, frame);
}

int shortcuts_try(struct engine *engine, struct search_frame *frame, const struct node *node)
{
    if (node->is_principal || frame->eval == SCORE_NONE || frame->excluded != NO_MOVE ||
        score_is_mate(node->beta)) {
        return SCORE_NONE;
    }
    bool knows_better =
        transposition_decides(&node->known, frame->eval) && !score_is_mate(node->known.score);
    int estimate = knows_better ? node->known.score : frame->eval;
    if (stands_far_above_beta(engine, frame, node, estimate)) {
        return (estimate + node->beta) / 2;
    }
    return try_null_move(engine, frame, node, estimate);
}
