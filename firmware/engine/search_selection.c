#include "search_selection.h"

#include "search.h"

// Margins are in centipawns, for each ply of remaining depth.
#define FUTILITY_BASE 70
#define FUTILITY_MARGIN 80
#define QUIET_LOSS_MARGIN 25
#define NOISY_LOSS_MARGIN 90
#define BAD_HISTORY_PER_PLY (-3000)

// Reductions are in fractions of a ply.
#define PLY 1024
#define HISTORY_PER_FRACTION 8
#define ROOT_REDUCTION_MOST 2
#define MENACE_REDUCTION_MOST 1

#define CAREFUL_MS 3000
#define NO_LIMIT UINT8_MAX

const struct caution *selection_caution(const struct engine_request *request)
{
    static const struct caution bold = {
        .standing_depth_most = 7,
        .skipping_depth_most = NO_LIMIT,
        .futility_depth_most = 9,
        .menace_depth_least = NO_LIMIT,
        .reduction_most = NO_LIMIT,
        .shortens_all_unexplored = true,
    };
    static const struct caution careful = {
        .standing_depth_most = 5,
        .skipping_depth_most = 6,
        .futility_depth_most = 5,
        .menace_depth_least = 3,
        .reduction_most = 2,
    };
    uint32_t move_ms = request->time.move_ms;
    bool has_time = move_ms == 0 ? request->analysis : move_ms >= CAREFUL_MS;
    return has_time ? &careful : &bold;
}

static int base_reduction(int depth, int move_number)
{
    // 21 times the natural logarithm.
    static const uint8_t logarithms[32] = {0,  0,  15, 23, 29, 34, 38, 41, 44, 46, 48,
                                           50, 52, 54, 55, 57, 58, 59, 61, 62, 63, 64,
                                           65, 66, 67, 68, 68, 69, 70, 71, 71, 72};
    return PLY * 3 / 4 + logarithms[int_min(depth, 31)] * logarithms[int_min(move_number, 31)];
}

// Whether a quiet move, searched this deep, has no hope of reaching alpha.
static bool is_futile(const struct engine *engine, const struct search_frame *frame,
                      const struct node *node, int depth)
{
    return node->depth <= engine->root.caution->futility_depth_most && frame->eval != SCORE_NONE &&
           frame->eval + FUTILITY_BASE + FUTILITY_MARGIN * depth <= node->alpha;
}

bool selection_wants_only_checks(const struct engine *engine, const struct search_frame *frame,
                                 const struct node *node)
{
    return node->depth < engine->root.caution->menace_depth_least &&
           is_futile(engine, frame, node, node->depth - 1) && search_has_pieces(&frame->position);
}

bool selection_is_menacing(const struct position *position, chess_move move)
{
    const bitboard *types = position->by_type;
    bitboard pieces = position->by_colour[position->side] & ~(types[PAWN] | types[KING]);
    enum piece_type type = position_type_at(position, move_from(move));
    if (type == PAWN && square_relative(position_side(position), move_to(move)) >= A6) {
        return true;
    }
    if (type == KING || !bitboard_has_several(pieces) ||
        (pieces & (types[ROOK] | types[QUEEN])) == 0) {
        return false;
    }
    int king = position->king[colour_other(position_side(position))];
    bitboard attacks =
        attacks_of(type == PAWN ? KING : type, move_to(move), position_occupied(position));
    return (attacks & (attacks_of_king(king) | bitboard_of(king))) != 0;
}

bool selection_skips(struct engine *engine, const struct search_frame *frame, struct node *node,
                     chess_move move)
{
    const struct position *position = &frame->position;
    if (node->best <= -SCORE_MATE_LEAST || !search_has_pieces(position)) {
        return false;
    }
    int depth = node->depth;
    if (node->move_count >= (3 + depth * depth) / (node->is_improving ? 1 : 2)) {
        picker_keep_only_checks(&node->picker, engine);
    }
    if (frame->is_menacing || depth > engine->root.caution->skipping_depth_most) {
        return false;
    }
    if (movegen_is_noisy(position, move)) {
        return node->picker.stage == PICKER_LOSING && !picker_gives_check(position, move) &&
               !picker_exchange_wins(engine, position, move, -NOISY_LOSS_MARGIN * depth);
    }
    int reduced = int_max(depth - base_reduction(depth, node->move_count) / PLY, 0);
    if (picker_gives_check(position, move)) {
        return depth <= 1 && !picker_exchange_wins(engine, position, move, 0);
    }
    if (is_futile(engine, frame, node, reduced)) {
        if (depth < engine->root.caution->menace_depth_least) {
            picker_keep_only_checks(&node->picker, engine);
        }
        return true;
    }
    return history_of(&engine->history, frame, move) < BAD_HISTORY_PER_PLY * depth ||
           !picker_exchange_wins(engine, position, move, -QUIET_LOSS_MARGIN * reduced * reduced);
}

int selection_reduction(const struct engine *engine, const struct search_frame *frame,
                        const struct node *node)
{
    if (node->depth < 2 || node->picker.stage < PICKER_KILLER) {
        return 0;
    }
    int reduction = base_reduction(node->depth, node->move_count);
    if (node->picker.stage == PICKER_QUIET) {
        reduction -= history_of(&engine->history, frame, frame->move) / HISTORY_PER_FRACTION;
    } else {
        reduction -= PLY;
    }
    reduction += node->expects_cut ? PLY : 0;
    reduction += node->known.move != NO_MOVE && movegen_is_noisy(&frame->position, node->known.move)
                     ? PLY
                     : 0;
    reduction += node->is_improving ? 0 : PLY / 2;
    reduction -= node->is_principal ? PLY : 0;
    reduction -= position_in_check(&frame[1].position) ? PLY : 0;
    if (frame->is_menacing) {
        return int_min(reduction / PLY - 1, MENACE_REDUCTION_MOST);
    }
    return int_min(reduction / PLY, engine->root.caution->reduction_most + node->depth / 4);
}

int selection_root_reduction(const struct search_frame *frame, int depth, int move_number)
{
    bool is_forcing = frame->is_menacing || position_in_check(&frame[1].position) ||
                      movegen_is_noisy(&frame->position, frame->move);
    return is_forcing ? 0
                      : int_min(base_reduction(depth, move_number) / PLY - 1, ROOT_REDUCTION_MOST);
}
