// Comparing verdicts.
#pragma once

#include "analysis.h"

// The higher, the better for this side. Without a mate it is that side's centipawns.
int verdict_worth(struct verdict verdict, enum colour side);

// Whether this side mates.
bool verdict_mates(struct verdict verdict, enum colour side);

// The verdict on a game that is over.
struct verdict verdict_of_ending(const struct position *position, enum ending ending);

// This side's prospects, from minus to plus VERDICT_CERTAIN. A pawn matters much in a level game
// and little in one that is decided, so this is also the height to give a verdict in a graph.
#define VERDICT_CERTAIN 1000
int verdict_outlook(struct verdict verdict, enum colour side);

// How a move of this side compares with the best one, which is another.
enum move_quality verdict_quality(struct verdict move, struct verdict best, enum colour side);
