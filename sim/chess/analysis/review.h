// The review of a whole game: each move is judged as Enquire would judge it. review_worker.h runs
// it off the interface thread, analysis_text.h puts it into words, and review_pgn.h into PGN.
//
//     review_start(&review, &game, (struct effort){0});
//     while (!review_is_finished(&review)) {
//         review_step(&review, analyst);
//     }
//
// The moves are judged from the last to the first, so that each search knows what the later ones
// have found. No search is bounded by time, so one game always gives one review. A `ply` is that
// of chess_game.h: 0 is the start, and 1 the first move.
#pragma once

#include "analysis.h"

#define REVIEW_DEFAULT_NODES 32000

struct review {
    struct chess_game game; // its own copy
    struct effort effort;
    struct enquiry *moves; // by ply
    size_t judged_count;   // out of game.ply_count
    int64_t spare_nodes;   // for second looks
};

// `effort` is for the first look at each move; a move that seems weak gets more.
void review_start(struct review *review, const struct chess_game *game, struct effort effort);
void review_free(struct review *review);

// Judges one more move. The analyst must do nothing else between the steps of a review. False if
// it was cancelled.
bool review_step(struct review *review, struct analyst *analyst);
bool review_is_finished(const struct review *review);

// The move of this ply as `asked`. NULL if it is not judged yet, or if the game has no such move.
const struct enquiry *review_move(const struct review *review, size_t ply);

// How the game stands after this many plies. The first says whether that is known yet.
bool review_has_verdict(const struct review *review, size_t ply);
struct verdict review_verdict(const struct review *review, size_t ply);

// The nearest mistake or blunder after this ply, or before it, by a side that is `wanted`. 0 if
// there is none.
size_t review_next_mistake(const struct review *review, size_t ply,
                           const bool wanted[COLOUR_COUNT]);
size_t review_previous_mistake(const struct review *review, size_t ply,
                               const bool wanted[COLOUR_COUNT]);

// One side's moves, as far as they are judged.
struct review_tally {
    size_t moves;
    size_t by_quality[QUALITY_BLUNDER + 1];
};

struct review_tally review_tally(const struct review *review, enum colour side);

// For trying the judged move of this ply again. True if the review already knows the move, as the
// best one or the one that was played, and then `answer` is filled in. Otherwise `request` is an
// enquiry for analysis_worker.h.
bool review_retry(const struct review *review, size_t ply, chess_move move, struct enquiry *answer,
                  struct analysis_request *request);
