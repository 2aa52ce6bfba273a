#include "search.h"

#include "king_hunt.h"
#include "quiescence.h"
#include "rating.h"
#include "search_clock.h"
#include "search_correction.h"
#include "search_evaluation.h"
#include "search_frame.h"
#include "search_history.h"
#include "search_leaf.h"
#include "search_shortcuts.h"

#define UNKNOWN_DEPTH_LEAST 5

// Menacing moves are spared only near the root. Further out, that costs more than it finds.
#define MENACE_PLIES 3
#define MENACE_DEPTH_LEAST 3

// Margins are in centipawns.
#define SINGULAR_DEPTH_LEAST 5
#define SINGULAR_MARGIN 2 // for each ply of remaining depth
#define DOUBLE_EXTENSION_LEAD 20
#define DOUBLE_EXTENSIONS_MOST 4
#define RESCUE_MARGIN 25

// Between these depths, the moves after a new best one get a ply less.
#define CONTENT_DEPTH_LEAST 3
#define CONTENT_DEPTH_MOST 11

int search_later_move(struct engine *engine, struct search_frame *frame, int alpha, int beta,
                      int depth, int reduction, bool expects_cut)
{
    struct search_frame *next = frame + 1;
    int score = alpha + 1;
    reduction = int_min(reduction, depth - 1);
    if (reduction > 0) {
        score = -search_node(engine, next, -alpha - 1, -alpha, depth - reduction, true);
    }
    if (score > alpha) {
        score = -search_node(engine, next, -alpha - 1, -alpha, depth, !expects_cut);
    }
    if (score > alpha && beta - alpha > 1) {
        score = -search_node(engine, next, -beta, -alpha, depth, false);
    }
    return score;
}

// --- Before the moves

// A score if the rules, the distance to mate or the hash table settle the node.
static int look_up(struct engine *engine, struct search_frame *frame, const struct node *node)
{
    int leaf_score = search_leaf_score(engine, frame);
    if (leaf_score != SCORE_NONE) {
        return leaf_score;
    }
    if (node->alpha >= SCORE_MATE - frame->ply - 1) {
        return node->alpha;
    }
    if (node->beta <= -SCORE_MATE + frame->ply) {
        return node->beta;
    }
    // Stored scores know nothing of the 50-move rule.
    bool is_usable = !node->is_principal && frame->excluded == NO_MOVE &&
                     node->known.depth >= node->depth && frame->position.halfmove_clock < 90;
    return is_usable && transposition_decides(&node->known, node->beta) ? node->known.score
                                                                        : SCORE_NONE;
}

static void evaluate(struct engine *engine, struct search_frame *frame, struct node *node)
{
    if (position_in_check(&frame->position)) {
        frame->eval = SCORE_NONE;
        node->is_improving = false;
        return;
    }
    int margin = shortcuts_margin(node->depth);
    frame->eval = (int16_t)search_evaluate_lazily(engine, frame, &node->known, node->alpha - margin,
                                                  node->beta + margin);
    bool was_in_check = frame[-2].eval == SCORE_NONE && frame->ply >= 4;
    node->is_improving = frame->eval > frame[was_in_check ? -4 : -2].eval;
    if (node->known.eval != SCORE_NONE && frame[-1].eval != SCORE_NONE) {
        history_judge_last_move(&engine->history, frame,
                                2 * SEARCH_TEMPO - frame->eval - frame[-1].eval);
    }
}

// The node's score, or SCORE_NONE if its moves must be searched.
static int try_shortcuts(struct engine *engine, struct search_frame *frame, const struct node *node)
{
    if (!shortcuts_are_allowed(frame, node)) {
        return SCORE_NONE;
    }
    int estimate = shortcuts_estimate(frame, node);
    if (shortcuts_is_far_above_beta(engine, frame, node, estimate)) {
        return (estimate + node->beta) / 2;
    }
    if (!shortcuts_may_pass(frame, node, estimate)) {
        return SCORE_NONE;
    }
    int depth = shortcuts_pass_depth(frame, node, estimate);
    search_pass(engine, frame);
    int score =
        -search_node(engine, frame + 1, -node->beta, 1 - node->beta, depth, !node->expects_cut);
    if (score < node->beta) {
        return SCORE_NONE;
    }
    return score_is_mate(score) ? node->beta : score;
}

// With no move from the table the order is poor, and a shallower search finds one for next time.
// Where every move is expected to fail, the order does not matter.
static bool is_unexplored(const struct node *node)
{
    return node->depth >= UNKNOWN_DEPTH_LEAST && node->known.move == NO_MOVE &&
           (node->expects_cut || node->is_principal);
}

// --- Each move

// Without a limit, a series of checks would never get nearer to the horizon.
static bool may_extend(const struct engine *engine, const struct search_frame *frame)
{
    return frame->ply < 2 * engine->root.depth;
}

static bool may_be_singular(const struct search_frame *frame, const struct node *node)
{
    return node->depth >= SINGULAR_DEPTH_LEAST && frame->excluded == NO_MOVE &&
           (node->known.bound & BOUND_LOWER) != 0 && node->known.depth >= node->depth - 3 &&
           !score_is_mate(node->known.score) && frame->ply < SEARCH_SINGULAR_PLIES;
}

// Searches the other moves, to see whether the hash table's move is the only good one. If so, it
// deserves more depth. If another also beats beta, that settles the node, and sets `node->best`.
static int singular_extension(struct engine *engine, struct search_frame *frame, struct node *node)
{
    int bar = node->known.score - SINGULAR_MARGIN * node->depth;
    frame->excluded = node->known.move;
    int score = search_node(engine, frame, bar - 1, bar, (node->depth - 1) / 2, node->expects_cut);
    frame->excluded = NO_MOVE;
    frame->is_menacing = false;
    frame[1].free_moves = frame->free_moves;
    if (score < bar) {
        bool is_far_ahead = score < bar - DOUBLE_EXTENSION_LEAD && !node->is_principal;
        return is_far_ahead && frame->double_extensions < DOUBLE_EXTENSIONS_MOST ? 2 : 1;
    }
    if (bar >= node->beta) {
        node->best = bar;
    }
    return node->known.score >= node->beta || node->expects_cut ? -1 : 0;
}

// Too near the horizon for that test, this guesses the same: the position looks bad, and yet the
// hash table's move has held it.
static bool looks_singular(const struct engine *engine, const struct search_frame *frame,
                           const struct node *node)
{
    return node->depth < SINGULAR_DEPTH_LEAST && node->known.bound == BOUND_LOWER &&
           frame->eval != SCORE_NONE && frame->eval <= node->alpha - RESCUE_MARGIN &&
           may_extend(engine, frame);
}

static int search_move(struct engine *engine, struct search_frame *frame, struct node *node,
                       chess_move move)
{
    int extension = 0;
    if (node->picker.stage == PICKER_FIRST_MOVE) {
        extension = may_be_singular(frame, node) ? singular_extension(engine, frame, node)
                                                 : looks_singular(engine, frame, node);
        if (node->best >= node->beta) {
            return node->best;
        }
    }
    search_play(engine, frame, move);
    if (position_in_check(&frame[1].position) && may_extend(engine, frame)) {
        extension = int_max(extension, 1);
    }
    frame[1].double_extensions = (uint8_t)(frame->double_extensions + (extension == 2));
    int depth = node->depth - 1 + extension;
    if (node->move_count == 1) {
        return -search_node(engine, frame + 1, -node->beta, -node->alpha, depth,
                            !node->is_principal && !node->expects_cut);
    }
    return search_later_move(engine, frame, node->alpha, node->beta, depth,
                             selection_reduction(engine, frame, node), node->expects_cut);
}

static void take_score(struct engine *engine, struct search_frame *frame, struct node *node,
                       chess_move move, int score)
{
    node->best = int_max(node->best, score);
    if (score > node->alpha) {
        node->alpha = score;
        node->best_move = move;
        if (node->is_principal && score < node->beta) {
            search_extend_line(frame, move);
            if (node->depth >= CONTENT_DEPTH_LEAST && node->depth <= CONTENT_DEPTH_MOST &&
                !score_is_mate(score)) {
                node->depth--;
            }
        }
    }
    if (movegen_is_noisy(&frame->position, move)) {
        return;
    }
    if (score >= node->beta) {
        history_reward(&engine->history, frame, node->depth, move, node->failed,
                       node->failed_count);
    } else if (node->failed_count < FAILED_QUIETS_MOST) {
        node->failed[node->failed_count++] = move;
    }
}

// A player who has found no move, or none that avoids mate, looks again. So no oversight makes the
// search see a mate or a stalemate that is not there.
// Not inlined, which would cost every ply some stack.
__attribute__((noinline)) static chess_move
look_again(struct engine *engine, struct search_frame *frame, struct node *node)
{
    if (node->best > -SCORE_MATE_LEAST) {
        return NO_MOVE;
    }
    node->has_overlooked = false;
    node->looks_again = true;
    picker_start(&node->picker, frame, NO_MOVE);
    return picker_next(&node->picker, engine, frame);
}

static void search_moves(struct engine *engine, struct search_frame *frame, struct node *node)
{
    const struct position *position = &frame->position;
    picker_start(&node->picker, frame, node->known.move);
    bool spares_menaces = frame->ply < MENACE_PLIES && node->depth >= MENACE_DEPTH_LEAST;
    node->reach = spares_menaces ? king_hunt_reach(engine, position) : 0;
    bool quiet_is_futile = selection_wants_only_checks(frame, node);
    while (node->best < node->beta) {
        if (quiet_is_futile && node->best > -SCORE_MATE_LEAST) {
            picker_keep_only_checks(&node->picker, engine);
        }
        chess_move move = picker_next(&node->picker, engine, frame);
        if (move == NO_MOVE && node->has_overlooked) {
            move = look_again(engine, frame, node);
        }
        if (move == NO_MOVE) {
            return;
        }
        engine->work[WORK_MOVE_CONSIDERED]++;
        if (move == frame->excluded || !search_is_legal(frame, move)) {
            continue;
        }
        if (rating_overlooks(engine, frame, move) && !node->looks_again) {
            node->has_overlooked = true;
            continue;
        }
        node->move_count++;
        if (!movegen_is_noisy(position, move)) {
            search_threats(engine, frame); // for its history
        }
        frame->is_menacing = node->reach != 0 && king_hunt_is_menacing(position, node->reach, move);
        if (selection_skips(engine, frame, node, move)) {
            continue;
        }
        int score = search_move(engine, frame, node, move);
        if (search_is_stopped(engine)) {
            return;
        }
        take_score(engine, frame, node, move, score);
    }
}

// --- After the moves

static void remember(struct engine *engine, const struct search_frame *frame,
                     const struct node *node)
{
    const struct position *position = &frame->position;
    struct transposition found = {
        .move = node->best_move,
        .score = node->best,
        .eval = node->known.eval,
        .depth = node->depth,
        .bound = node->best_move != NO_MOVE ? BOUND_EXACT : BOUND_UPPER,
    };
    if (node->best >= node->beta) {
        found.bound = BOUND_LOWER;
    }
    transposition_store(&engine->table, position->key, frame->ply, &found);

    if (found.bound == BOUND_UPPER && node->expects_cut) {
        history_praise_last_move(&engine->history, frame, node->depth);
    }

    // What a capture wins is no fault of the static evaluation.
    if (found.eval != SCORE_NONE && frame->eval != SCORE_NONE &&
        transposition_decides(&found, frame->eval) &&
        (found.move == NO_MOVE || !movegen_is_noisy(position, found.move))) {
        correction_learn(&engine->caches->corrections, frame, node->depth,
                         node->best - frame->eval);
    }
}

int search_node(struct engine *engine, struct search_frame *frame, int alpha, int beta, int depth,
                bool expects_cut)
{
    if (depth <= 0) {
        return search_quiescence(engine, frame, alpha, beta);
    }
    frame->line_length = 0;
    if (!search_may_go_on(engine, WORK_NODE)) {
        return 0;
    }

    // Set field by field: clearing all of it would be a tenth of a node's cost.
    struct node node;
    node.alpha = alpha;
    node.beta = beta;
    node.depth = depth;
    node.is_principal = beta - alpha > 1;
    node.expects_cut = expects_cut;
    node.known = transposition_probe(&engine->table, frame->position.key, frame->ply);
    int score = look_up(engine, frame, &node);
    if (score != SCORE_NONE) {
        return score;
    }

    evaluate(engine, frame, &node);
    frame[1].killer = NO_MOVE;
    score = try_shortcuts(engine, frame, &node);
    if (score != SCORE_NONE) {
        return score;
    }

    if (is_unexplored(&node)) {
        node.depth--;
    }
    node.best = -SCORE_INFINITE;
    node.best_move = NO_MOVE;
    node.move_count = 0;
    node.has_overlooked = false;
    node.looks_again = false;
    node.failed_count = 0;
    search_moves(engine, frame, &node);
    if (search_is_stopped(engine)) {
        return 0;
    }
    if (frame->excluded != NO_MOVE) {
        return node.move_count == 0 ? alpha : node.best;
    }
    if (node.move_count == 0) {
        return position_in_check(&frame->position) ? -SCORE_MATE + frame->ply : 0;
    }
    remember(engine, frame, &node);
    return node.best;
}
