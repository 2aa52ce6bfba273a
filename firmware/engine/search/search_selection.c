#include "search_selection.h"

#include "search_frame.h"
#include "search_history.h"

// Margins are in centipawns, for each ply of remaining depth.
#define FUTILITY_BASE 70
#define FUTILITY_MARGIN 80
#define FUTILITY_DEPTH_MOST 9
#define QUIET_LOSS_MARGIN 30
#define NOISY_LOSS_MARGIN 120
#define BAD_HISTORY_PER_PLY (-5000)

// A move is late once its number reaches the base plus so many eighths of the depth's square, or
// half of that if its side is not improving.
#define LATE_BASE 6
#define LATE_GROWTH 10

// Reductions are in fractions of a ply.
#define PLY 1024
#define REDUCTION_BASE 950
#define EXPECTED_CUT_REDUCTION 900
#define CAPTURE_KNOWN_REDUCTION 700 // the hash table's move is a capture
#define NOT_IMPROVING_REDUCTION 650
#define KILLER_RELIEF 1500
#define CHECK_RELIEF 1400
#define CORRECTION_RELIEF 12 // for each centipawn: a position that is hard to judge needs depth
#define HISTORY_PER_FRACTION 8
#define ROOT_REDUCTION_MOST 2
#define MENACE_REDUCTION_MOST 1

static int base_reduction(int depth, int move_number)
{
    // 21.65 times the natural logarithm.
    static const uint8_t logarithms[32] = {0,  0,  15, 24, 30, 35, 39, 42, 45, 48, 50,
                                           52, 54, 56, 57, 59, 60, 61, 63, 64, 65, 66,
                                           67, 68, 69, 70, 71, 71, 72, 73, 74, 74};
    return REDUCTION_BASE + logarithms[int_min(depth, 31)] * logarithms[int_min(move_number, 31)];
}

// Whether a quiet move, searched this deep, has no hope of reaching alpha.
static bool is_futile(const struct search_frame *frame, const struct node *node, int depth)
{
    return node->depth <= FUTILITY_DEPTH_MOST && frame->eval != SCORE_NONE &&
           frame->eval + FUTILITY_BASE + FUTILITY_MARGIN * depth <= node->alpha;
}

static bool is_late(const struct node *node, int move_number)
{
    int count = LATE_BASE + node->depth * node->depth * LATE_GROWTH / 8;
    return move_number >= (node->is_improving ? count : count / 2);
}

bool selection_wants_only_checks(const struct search_frame *frame, const struct node *node)
{
    return node->reach == 0 && is_futile(frame, node, node->depth - 1) &&
           search_has_pieces(&frame->position);
}

// The picker cannot tell menacing moves. Where they are looked for, it must hand out all.
static void drop_hopeless_quiet_moves(struct engine *engine, struct node *node)
{
    if (node->reach == 0) {
        picker_keep_only_checks(&node->picker, engine);
    }
}

static bool skips_quiet_move(struct engine *engine, const struct search_frame *frame,
                             struct node *node, chess_move move)
{
    bool is_rated = node->picker.stage == PICKER_QUIET;
    if (is_rated ? node->picker.gives_check : position_gives_check(&frame->position, move)) {
        return node->depth <= 1 && !picker_exchange_wins(engine, frame, move, 0);
    }
    if (is_rated && is_late(node, node->move_count - 1)) {
        return true;
    }
    int reduced = int_max(node->depth - base_reduction(node->depth, node->move_count) / PLY, 0);
    if (is_futile(frame, node, reduced)) {
        drop_hopeless_quiet_moves(engine, node);
        return true;
    }
    return history_of(&engine->history, frame, move) < BAD_HISTORY_PER_PLY * node->depth ||
           !picker_exchange_wins(engine, frame, move, -QUIET_LOSS_MARGIN * reduced * reduced);
}

bool selection_skips(struct engine *engine, const struct search_frame *frame, struct node *node,
                     chess_move move)
{
    const struct position *position = &frame->position;
    if (node->best <= -SCORE_MATE_LEAST || !search_has_pieces(position)) {
        return false;
    }
    if (is_late(node, node->move_count)) {
        drop_hopeless_quiet_moves(engine, node);
    }
    if (frame->is_menacing) {
        return false;
    }
    if (!movegen_is_noisy(position, move)) {
        return skips_quiet_move(engine, frame, node, move);
    }
    return node->picker.stage == PICKER_LOSING && !position_gives_check(position, move) &&
           !picker_exchange_wins(engine, frame, move, -NOISY_LOSS_MARGIN * node->depth);
}

int selection_reduction(struct engine *engine, const struct search_frame *frame,
                        const struct node *node)
{
    if (node->depth < 2 || node->picker.stage < PICKER_KILLER) {
        return 0;
    }
    int reduction = base_reduction(node->depth, node->move_count);
    if (node->picker.stage == PICKER_QUIET) {
        reduction -= history_of(&engine->history, frame, frame->move) / HISTORY_PER_FRACTION;
    } else {
        reduction -= node->picker.stage == PICKER_KILLER ? KILLER_RELIEF : PLY;
    }
    reduction += node->expects_cut ? EXPECTED_CUT_REDUCTION : 0;
    reduction += node->known.move != NO_MOVE && movegen_is_noisy(&frame->position, node->known.move)
                     ? CAPTURE_KNOWN_REDUCTION
                     : 0;
    reduction += node->is_improving ? 0 : NOT_IMPROVING_REDUCTION;
    reduction -= node->is_principal ? PLY : 0;
    reduction -= position_in_check(&frame[1].position) ? CHECK_RELIEF : 0;
    reduction -= int_abs(frame->correction) * CORRECTION_RELIEF;
    if (frame->is_menacing) {
        return int_min(reduction / PLY - 1, MENACE_REDUCTION_MOST);
    }
    return reduction / PLY;
}

int selection_root_reduction(const struct search_frame *frame, int depth, int move_number)
{
    bool is_forcing = frame->is_menacing || position_in_check(&frame[1].position) ||
                      movegen_is_noisy(&frame->position, frame->move);
    return is_forcing ? 0
                      : int_min(base_reduction(depth, move_number) / PLY - 1, ROOT_REDUCTION_MOST);
}
