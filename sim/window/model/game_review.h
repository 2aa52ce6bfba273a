// The review of the listed game, and the second try at one of its moves. Like advice.h it never
// sees the device. Start with a zeroed struct.
#pragma once

#include "analysis_worker.h"
#include "review_worker.h"

struct retry {
    size_t ply;       // of the move that is tried again; 0 if none is
    chess_move move;  // the user's last try, or NO_MOVE
    bool is_answered; // and then:
    struct enquiry answer;
};

struct game_review {
    const struct review *review; // NULL if there is none
    struct retry retry;
    size_t revealed_ply; // whose better move is shown even if answers are hidden

    struct review_worker *worker;
    struct analysis_worker *judge; // of tries; started when first needed
};

bool game_review_start(struct game_review *review, const struct chess_game *game,
                       struct problem *problem);
void game_review_end(struct game_review *review);

// Takes in results. The review ends if `game` is no longer its game, and a retry if the view has
// left its position.
void game_review_update(struct game_review *review, const struct chess_game *game, size_t viewed);
bool game_review_is_working(const struct game_review *review);

// The judgement of the move that led to this ply, or NULL.
const struct enquiry *game_review_move(const struct game_review *review, size_t ply);

// The next mistake or blunder of a human, going round at the game's end. 0 if there is none.
size_t game_review_find_mistake(const struct game_review *review, size_t ply, bool forwards);

// Judges a move in the position before the retry's ply.
bool game_review_try(struct game_review *review, chess_move move, struct problem *problem);
