// A small neural network, for what the evaluation's named terms miss.
//
// Each side has its own view of the board: from its end, and mirrored so that its king is on the
// right. Every piece in a view adds one row of weights to that view's sums, so a move changes the
// sums by two or three rows. A unit is its sum, held between 0 and 1 and squared. The output is a
// weighted sum of the units of both views, with weights that depend on how many pieces are left.
#pragma once

#include "position.h"

#define NETWORK_INPUTS (COLOUR_COUNT * KING * SQUARE_COUNT)
#define NETWORK_UNITS 32 // for each view
#define NETWORK_BANDS 4

// Two units share a word, as a PAIR() does, so that one addition serves both.
#define NETWORK_PAIRS (NETWORK_UNITS / 2)

// The sum at which a unit is full. A full unit is worth twice its output weight, in centipawns.
#define NETWORK_FULL 256
#define NETWORK_OUTPUT_DIVISOR 32768

// With weights within these limits, no sum overflows.
#define NETWORK_INPUT_WEIGHT_MOST 1000
#define NETWORK_OUTPUT_WEIGHT_MOST 255

// Its values, in network_weights.c, are written by the tuner.
extern const struct network_weights {
    int32_t inputs[NETWORK_INPUTS][NETWORK_PAIRS];
    int16_t outputs[NETWORK_BANDS][2][NETWORK_UNITS]; // for the mover's view, then for the other
    int16_t biases[NETWORK_BANDS];                    // centipawns
} network_weights;

struct network_sums {
    int32_t views[COLOUR_COUNT][NETWORK_PAIRS];
};

// XOR with this turns a square into that of the side's view.
static inline int network_orientation(const struct position *position, enum colour viewer)
{
    return square_relative(viewer, square_file(position->king[viewer]) < 4 ? 7 : 0);
}

static inline int network_input(enum colour viewer, int orientation, enum piece piece, int square)
{
    int kind = (piece_colour(piece) == viewer ? 0 : KING) + (int)(piece_type_of(piece) - PAWN);
    return kind * SQUARE_COUNT + (square ^ orientation);
}

// Which set of output weights applies: the counts of pieces fall into bands of equal width.
static inline int network_band(const struct position *position)
{
    return (bitboard_count(position_occupied(position)) - 1) * NETWORK_BANDS / 32;
}

// The next two add what they did to `work`, which enum work_event indexes.
void network_add_up(struct network_sums *sums, const struct position *position, uint32_t *work);

// The same, but quickly, from the sums before the move that led to `after`. NO_MOVE is a pass.
void network_follow(struct network_sums *sums, const struct network_sums *old_sums,
                    const struct position *before, chess_move move, const struct position *after,
                    uint32_t *work);

// In centipawns, for the side to move.
int network_output(const struct network_sums *sums, const struct position *position);
