// What the parts of the search share.
//
//   engine.c              sets a search up
//   search_root.c         deepens it, keeps the best lines and decides when to stop
//   search.c              alpha-beta, with its extensions
//   search_shortcuts.c    the nodes whose moves it does not search
//   search_selection.c    the moves that it searches less, or not at all
//   quiescence.c          captures, until the position is quiet
//   search_frame.c        what they all do at a node: playing a move, and seeing draws
//   search_evaluation.c   the static evaluation as they use it
//   search_correction.c   what they learn about its errors
//   search_history.c      what they learn about quiet moves
//   king_hunt.c           when a king is in too much danger for pruning
//   search_clock.c        turns work into time, and time into a stop
//   quick_reply.c         moves that need no long thought
//   level.c               the ways of playing weaker
//
// Scores are for the side to move and may lie outside the window. Once the search is stopped they
// mean nothing, and every function returns without storing anything.
#pragma once

#include "engine_state.h"
#include "search_history.h"

// About what having the move is worth, in centipawns.
#define SEARCH_TEMPO 12

static inline struct search_frame *search_root_frame(struct engine *engine)
{
    return &engine->frames[2];
}

static inline bool search_is_stopped(const struct engine *engine)
{
    return engine->report.ending != ENGINE_THINKING;
}

// Whether the side to move has more than king and pawns. Without that, most guesses go wrong.
static inline bool search_has_pieces(const struct position *position)
{
    bitboard others = position->by_type[PAWN] | position->by_type[KING];
    return (position->by_colour[position->side] & ~others) != 0;
}

// The other side's. Many nodes never ask, and most of the rest have them from their evaluation.
static inline const struct threats *search_threats(struct engine *engine,
                                                   struct search_frame *frame)
{
    if (frame->threats.all == 0) {
        const struct position *position = &frame->position;
        threats_find(&frame->threats, position, colour_other(position_side(position)),
                     engine->work);
    }
    return &frame->threats;
}

// For a candidate. A piece that nothing attacks is not pinned, which is cheaper to see.
ALWAYS_INLINE bool search_is_legal(const struct search_frame *frame, chess_move move)
{
    const struct position *position = &frame->position;
    bitboard attacked = frame->threats.all;
    bool is_free = attacked != 0 && move_kind_of(move) == MOVE_NORMAL &&
                   !bitboard_has(attacked, move_from(move));
    if (is_free && move_from(move) == position->king[position->side]) {
        return !bitboard_has(attacked, move_to(move));
    }
    return is_free || movegen_is_legal(position, move);
}

// --- search_root.c

// Fills the report, and returns when the search has ended.
void search_deepen(struct engine *engine);

// --- search.c

// With `expects_cut` the node is thought to fail high. A window wider than one asks for the line.
int search_node(struct engine *engine, struct search_frame *frame, int alpha, int beta, int depth,
                bool expects_cut);

// Searches the move just played from `frame`, which is not the first: `reduction` plies short and
// with a null window, then again in full if it looks better than alpha.
int search_later_move(struct engine *engine, struct search_frame *frame, int alpha, int beta,
                      int depth, int reduction, bool expects_cut);

// --- quiescence.c

int search_quiescence(struct engine *engine, struct search_frame *frame, int alpha, int beta);

// --- search_frame.c

// Sets up the next frame with the legal move played, or with a pass.
void search_play(struct engine *engine, struct search_frame *frame, chess_move move);
void search_pass(struct engine *engine, struct search_frame *frame);

// The score if the position needs no search, being drawn or too far down; otherwise SCORE_NONE.
int search_final_score(struct engine *engine, struct search_frame *frame);

// The frame's line becomes this move and the next frame's line.
void search_extend_line(struct search_frame *frame, chess_move move);

// --- search_evaluation.c

int search_evaluate_plainly(struct engine *engine, struct search_frame *frame);

// The static evaluation as the search uses it: corrected, blurred, and fading as the 50-move
// rule comes near; but plain against a bare king. `known->eval` gets the plain value if it has
// none.
int search_evaluate(struct engine *engine, struct search_frame *frame, struct transposition *known);

// The same, unless the last ply's evaluation and move show that it lies well below `low` or well
// above `high`. Then a cautious guess does, and `known->eval` stays SCORE_NONE.
int search_evaluate_lazily(struct engine *engine, struct search_frame *frame,
                           struct transposition *known, int low, int high);

// --- search_clock.c

// Polls if enough work has gathered, and stops the search if a limit is reached. False if stopped.
bool search_check_limits(struct engine *engine);

// Reports all work so far and brings the report's time and counts up to date.
void search_poll(struct engine *engine);

bool search_has_time_for_new_depth(const struct engine *engine);
void search_report_progress(struct engine *engine);

// Keeps the first reason.
void search_stop(struct engine *engine, enum engine_ending ending);

// Counts the event that is about to happen, or returns false if the search has ended.
ALWAYS_INLINE bool search_may_go_on(struct engine *engine, enum work_event event)
{
    if (--engine->nodes_until_check <= 0 && !search_check_limits(engine)) {
        return false;
    }
    engine->work[event]++;
    return true;
}

// --- quick_reply.c

// If only one root move is legal or avoids mate next move: leaves only it, and says which.
// Otherwise ENGINE_THINKING.
enum engine_ending quick_reply_forced(struct engine *engine);

bool quick_reply_mate_is_settled(const struct engine_line *best);

// Whether the best move would be obvious if no other came close.
bool quick_reply_is_expected(struct engine *engine);

// --- level.c

int level_noise_amplitude(enum engine_level level);
int level_noise(const struct engine *engine, const struct position *position);

// Whether the level has looked as far as it may.
bool level_is_content(const struct engine *engine);

// --- level_1k.c

chess_move level_1k_choose(struct engine *engine);
