// Legal moves, valid positions and the ends of a game.
#pragma once

#include "movegen.h"
#include "position.h"

enum ending {
    ENDING_NONE,
    ENDING_MATE,
    ENDING_STALEMATE,
    ENDING_MATERIAL,
    ENDING_REPETITION,
    ENDING_FIFTY_MOVES,
    // The rest are a device's own decisions.
    ENDING_MOVE_LIMIT,
    ENDING_RESIGNED,
    ENDING_LOST_ON_TIME,
    ENDING_DRAWN_ON_TIME,
};

struct move_list {
    int count;
    chess_move moves[MOVES_MAX];
};

// NULL if the position can be played. Otherwise the reason, in at most 18 characters.
// The functions below need a valid position.
const char *rules_validate(const struct position *position);

// In an order that depends only on the position, and may change between versions.
void rules_legal_moves(const struct position *position, struct move_list *list);

// Any 16 bits may be asked about.
bool rules_is_legal(const struct position *position, chess_move move);

// The legal move with these squares, or NO_MOVE. `promotion` must be NO_PIECE_TYPE unless the
// move promotes, and one of KNIGHT to QUEEN if it does.
chess_move rules_find_move(const struct position *position, int from, int to,
                           enum piece_type promotion);

bool rules_has_legal_move(const struct position *position);
bool rules_is_checkmate(const struct position *position);
bool rules_is_stalemate(const struct position *position);

// Bare kings, one minor piece, or only bishops that all stand on one square colour.
bool rules_is_insufficient_material(const struct position *position);

// Draws need no claim. `occurrences` says how often the game has had this position, now included.
// Where a repetition and the 50-move rule fall together, it is the repetition.
enum ending rules_ending(const struct position *position, int occurrences);

// The number of move sequences of this length. Takes about 1 kB of stack a ply.
uint64_t rules_perft(const struct position *position, int depth);
