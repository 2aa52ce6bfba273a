// When a node stands so well that its moves need no search. These only judge: search.c acts on
// them. They are inline because nearly every node asks.
#pragma once

#include "king_hunt.h"
#include "search_frame.h"
#include "search_selection.h"

// Margins are in centipawns.
#define STANDING_MARGIN 80 // for each ply of remaining depth
#define STANDING_IMPROVEMENT 35
#define STANDING_DEPTH_MOST 5

// A pass is searched this many plies short, and a quarter of the depth, and one more if far ahead.
#define NULL_MOVE_REDUCTION 3
#define NULL_MOVE_LEAD 150
#define NULL_MOVE_DEPTH_LEAST 2

// Beyond this distance from the window, a node of this depth needs only a rough evaluation.
static inline int shortcuts_margin(int depth)
{
    return STANDING_MARGIN * int_min(depth, STANDING_DEPTH_MOST);
}

static inline bool shortcuts_are_allowed(const struct search_frame *frame, const struct node *node)
{
    return !node->is_principal && frame->eval != SCORE_NONE && frame->excluded == NO_MOVE &&
           !score_is_mate(node->beta);
}

// The static evaluation, unless the hash table knows better.
static inline int shortcuts_estimate(const struct search_frame *frame, const struct node *node)
{
    bool knows_better =
        transposition_decides(&node->known, frame->eval) && !score_is_mate(node->known.score);
    return knows_better ? node->known.score : frame->eval;
}

static inline bool shortcuts_is_far_above_beta(struct engine *engine, struct search_frame *frame,
                                               const struct node *node, int estimate)
{
    int margin = shortcuts_margin(node->depth) - (node->is_improving ? STANDING_IMPROVEMENT : 0);
    if (node->depth > STANDING_DEPTH_MOST || estimate - margin < node->beta) {
        return false;
    }
    // One ply would not show a mate anyway.
    return node->depth == 1 || !king_hunt_is_besieged(engine, frame);
}

// If even passing keeps the score above beta, so will some move. Not so with only pawns left.
static inline bool shortcuts_may_pass(const struct search_frame *frame, const struct node *node,
                                      int estimate)
{
    return node->depth >= NULL_MOVE_DEPTH_LEAST && estimate >= node->beta &&
           frame->eval >= node->beta && frame[-1].move != NO_MOVE &&
           search_has_pieces(&frame->position);
}

static inline int shortcuts_pass_depth(const struct search_frame *frame, const struct node *node,
                                       int estimate)
{
    int depth = node->depth - NULL_MOVE_REDUCTION - node->depth / 4 -
                (estimate - node->beta >= NULL_MOVE_LEAD);
    // After a menacing move, enough to see a threat of mate.
    return frame[-1].is_menacing ? int_max(depth, (node->depth + 1) / 2) : depth;
}
