// Which of a node's moves are searched less deeply, or not at all.
#pragma once

#include "move_picker.h"

// How boldly a search prunes. All are remaining depths or reductions, in plies.
struct caution {
    uint8_t standing_depth_most;  // for cutting a node off by its evaluation alone
    uint8_t skipping_depth_most;  // for skipping a move that looks bad
    uint8_t futility_depth_most;  // for skipping a move that looks too slow
    uint8_t menace_depth_least;   // for sparing menacing moves
    uint8_t reduction_most;       // besides a quarter of the depth
    bool shortens_all_unexplored; // else only where a cut is expected, and never in an attack
};

// Bold pruning wins fast games, but it can overlook a short mate even in a long search. So a search
// with time to spare is careful. It is so from its start, or the hash table would hide the same.
const struct caution *selection_caution(const struct engine_request *request);

#define FAILED_QUIETS_MOST 12

// A call of search_node().
struct node {
    int alpha, beta, depth;
    int best;
    int move_count; // legal moves so far, pruned or not
    chess_move best_move;
    bool is_principal; // its line may become the best line
    bool expects_cut;
    bool is_improving; // the side to move stands better than a move ago
    uint8_t failed_count;
    chess_move failed[FAILED_QUIETS_MOST];
    struct transposition known;
    struct move_picker picker;
};

// Whether the node is so far below alpha that of its quiet moves only checks have any hope.
bool selection_wants_only_checks(const struct engine *engine, const struct search_frame *frame,
                                 const struct node *node);

// Whether the move brings a piece to bear on the squares around the other king, with force enough
// for a mate, or a pawn near to promotion. After a sacrifice such moves look hopeless, and show
// their point only plies later.
bool selection_is_menacing(const struct position *position, chess_move move);

// For a legal move, before it is played. May also tell the picker that only checks are left
// to try of the quiet moves.
bool selection_skips(struct engine *engine, const struct search_frame *frame, struct node *node,
                     chess_move move);

// In plies, for the move just played from the frame.
int selection_reduction(const struct engine *engine, const struct search_frame *frame,
                        const struct node *node);
int selection_root_reduction(const struct search_frame *frame, int depth, int move_number);
