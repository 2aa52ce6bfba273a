// Scores: centipawns, or near the ends of the range a mate and its distance.
#pragma once

#include <stdbool.h>

// For the side that has just mated. Each ply until the mate costs one.
#define SCORE_MATE 32000
#define SCORE_MATE_LEAST (SCORE_MATE - 500)

static inline bool score_is_mate(int score)
{
    return score >= SCORE_MATE_LEAST || score <= -SCORE_MATE_LEAST;
}

// For a mate score: in how many moves the side mates, or minus that if it is mated.
static inline int score_mate_moves(int score)
{
    return score > 0 ? (SCORE_MATE - score + 1) / 2 : -((SCORE_MATE + score) / 2);
}
