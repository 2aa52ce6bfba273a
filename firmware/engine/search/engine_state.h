// Everything that the engine remembers. Private to the search and to engine.c.
#pragma once

#include "engine_request.h"
#include "eval.h"
#include "transposition.h"

// These two bound the stack. No line is longer than SEARCH_MAX_PLY, and each ply is one call of
// search_node() or search_quiescence(), perhaps through search_later_move() or a null move. Only on
// the first SEARCH_SINGULAR_PLIES may search_node() also call itself once for the same ply.
#define SEARCH_MAX_PLY 44
#define SEARCH_SINGULAR_PLIES 12

#define SEARCH_MOVE_STACK 1100
#define SEARCH_EARLIER_KEYS 100
#define SEARCH_KEPT_SUMS 16U
#define HISTORY_ROW (KING * SQUARE_COUNT)
#define HISTORY_FOLLOW_UPS 4096
#define CORRECTION_BITS 8

// The search's notes on one ply of the line that it is looking at.
struct search_frame {
    struct position position;
    struct threats threats; // the other side's; see search_threats()
    int32_t *free_moves;    // where this ply's part of the move stack starts
    int16_t *follow_ups;    // the history of what follows the move being tried
    int16_t eval;           // static and corrected; SCORE_NONE in check
    int16_t correction;     // the part of `eval` that the search has learned
    chess_move move;        // being tried; NO_MOVE for a null move
    chess_move killer;      // the last quiet move to refute something at this ply
    chess_move excluded;    // left out, to see whether it is the only good move
    bool is_menacing;       // the move being tried; see king_hunt.h
    uint8_t ply;
    uint8_t reversible_plies;  // how far back a repetition can lie
    uint8_t double_extensions; // on the way here
    uint8_t line_length;
    chess_move line[ENGINE_LINE_MAX];
};

// How well quiet moves have done.
struct search_history {
    int16_t quiet[COLOUR_COUNT][2][2][HISTORY_ROW]; // by whether from and to are attacked
    int16_t follow_ups[HISTORY_FOLLOW_UPS];
};

// How wrong the static evaluation has been, for each side to move.
struct corrections {
    int16_t by_pawns[2 << CORRECTION_BITS][COLOUR_COUNT];
    int16_t by_pieces[COLOUR_COUNT][1 << CORRECTION_BITS][COLOUR_COUNT];
    int16_t by_last_move[HISTORY_ROW][COLOUR_COUNT];
};

// What the evaluation keeps, to spare itself work and mistakes. All zero is valid, and empty.
struct eval_caches {
    struct corrections corrections;
    struct pawn_cache pawns;

    // For the last plies of the line, each at its ply modulo SEARCH_KEPT_SUMS.
    struct kept_sums {
        uint32_t key; // the low half of its position's
        struct network_sums sums;
    } network[SEARCH_KEPT_SUMS];
};

struct search_root {
    struct move_list moves;
    bitboard reach;        // see king_hunt.h
    int first;             // the moves before this one have their lines at this depth
    int depth;             // being searched
    int repetition_score;  // for the engine's side
    int static_score;      // with no regard to the 50-move rule
    int settled_score;     // of the last completed depth
    bool best_has_dropped; // at this depth
    struct engine_line previous;
};

// How the engine plays at the request's rating; see rating.h. All zero without one.
struct rated_player {
    int rating;
    int nodes;            // it starts no new depth after this many
    int carelessness;     // the chance that it overlooks the most obvious kind of move
    int noise;            // centipawns either way
    uint32_t cycles;      // it moves after this much work at the latest
    uint32_t blind_spots; // decides which moves it overlooks in this search
};

struct engine {
    uint32_t work[WORK_EVENT_COUNT]; // since the last poll
    int nodes_until_check;
    int noise; // the level's or the rating's, in centipawns
    struct rated_player player;
    struct transposition_table table;
    struct eval_caches *caches;
    const struct engine_request *request;
    struct engine_report report;
    struct search_root root;

    // The low halves of the keys of the game and, from SEARCH_EARLIER_KEYS on, of the line.
    uint32_t keys[SEARCH_EARLIER_KEYS + SEARCH_MAX_PLY + 1];

    // Two frames lie before the root's, so that every ply can look back.
    struct search_frame frames[2 + SEARCH_MAX_PLY + 1];
    struct search_history history;
    int32_t move_stack[SEARCH_MOVE_STACK];
};

#define ENGINE_DEVICE_HASH_BYTES (3680 * sizeof(struct transposition_bucket))

// The tables that live in the chip's main RAM.
struct engine_memory {
    struct eval_caches caches;
    struct transposition_bucket
        hash[ENGINE_DEVICE_HASH_BYTES / sizeof(struct transposition_bucket)];
};
