// What material changes hands along a line of play, and how a chess player says that.
#pragma once

#include "analysis.h"
#include "text_buffer.h"

// A longer proof of a gain or loss is left to the line.
#define TRADE_PROOF_LIMIT 6

// From the side that plays the line's first move.
struct trade {
    int pieces[PIECE_TYPE_COUNT]; // how many it gains on the other side; even swaps cancel out
    int centipawns;
    struct variation proof; // the line up to its last capture or promotion that counts
};

// The material that has changed hands by the end of the line, not counting a pawn that is added
// to a gain later. All zeros unless the side that has gained began to gain within the first few
// moves.
struct trade trade_along(const struct position *position, const struct variation *line);

// What the side that gains gets: "a knight", "the queen for a rook and a pawn", "the exchange".
void trade_say(const struct trade *trade, struct text_buffer *text);
