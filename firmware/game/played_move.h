// A move with all that its notation needs, so that showing it takes no position.
#pragma once

#include "chess.h"

struct played_move {
    chess_move move;
    uint8_t piece; // enum piece_type
    bool captures;
    char mark; // '+', '#' or '\0'
};

// Plays a legal move on the position and describes it.
struct played_move played_move_make(struct position *position, chess_move move);
