// Which of a node's moves are searched less deeply, or not at all.
#pragma once

#include "move_picker.h"

#define FAILED_QUIETS_MOST 12

// A call of search_node().
struct node {
    bitboard reach; // see king_hunt.h; empty where menacing moves are not looked for
    int alpha, beta, depth;
    int best;
    int move_count; // legal moves so far, pruned or not
    chess_move best_move;
    bool is_principal; // its line may become the best line
    bool expects_cut;
    bool is_improving;   // the side to move stands better than a move ago
    bool has_overlooked; // a legal move; see rating.h
    bool looks_again;    // and overlooks nothing this time
    uint8_t failed_count;
    chess_move failed[FAILED_QUIETS_MOST];
    struct transposition known;
    struct move_picker picker;
};

// Whether the node is so far below alpha that of its quiet moves only checks have any hope.
bool selection_wants_only_checks(const struct search_frame *frame, const struct node *node);

// For a legal move, before it is played. May also tell the picker that only checks are left
// to try of the quiet moves.
bool selection_skips(struct engine *engine, const struct search_frame *frame, struct node *node,
                     chess_move move);

// In plies, for the move just played from the frame.
int selection_reduction(struct engine *engine, const struct search_frame *frame,
                        const struct node *node);
int selection_root_reduction(const struct search_frame *frame, int depth, int move_number);
