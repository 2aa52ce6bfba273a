// Comparing verdicts.
#pragma once

#include "analysis.h"

// The higher, the better for this side. Without a mate it is that side's centipawns.
int verdict_worth(struct verdict verdict, enum colour side);

// Whether this side mates.
bool verdict_mates(struct verdict verdict, enum colour side);

// The verdict on a game that is over.
struct verdict verdict_of_ending(const struct position *position, enum ending ending);

// How a move of this side compares with the best one, which is another.
enum move_quality verdict_quality(struct verdict move, struct verdict best, enum colour side);
