// What is analysed: a position, and as much of the game before it as still matters.
#pragma once

#include "chess_game.h"

// The 50-move rule ends the game before an older position could come again.
#define SUBJECT_HISTORY_LIMIT 100

enum subject_ending {
    SUBJECT_IN_PLAY,
    SUBJECT_CHECKMATE,
    SUBJECT_STALEMATE,
    SUBJECT_DEAD_MATERIAL,
    SUBJECT_FIFTY_MOVES,
    SUBJECT_REPETITION,
};

struct subject {
    struct position position;
    uint64_t earlier_keys[SUBJECT_HISTORY_LIMIT]; // the oldest first, up to the position before
    size_t earlier_count;
    int capture_square; // where the last move captured, or NO_SQUARE
};

void subject_start(struct subject *subject, const struct position *position);

// The move must be legal.
void subject_play(struct subject *subject, chess_move move);

// The game after this many plies.
void subject_from_game(struct subject *subject, const struct chess_game *game, size_t ply);

bool subject_equals(const struct subject *a, const struct subject *b);

// How often the position has stood on the board before.
int subject_repetitions(const struct subject *subject);

// Draws are automatic, as on the device.
enum subject_ending subject_ending(const struct subject *subject);
