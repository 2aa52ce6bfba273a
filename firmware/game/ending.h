// How a game ends. Whoever loses is always the side to move.
#pragma once

#include "game.h"

enum ending {
    ENDING_NONE,
    ENDING_MATE,
    ENDING_STALEMATE,
    ENDING_MATERIAL,
    ENDING_REPETITION,
    ENDING_FIFTY_MOVES,
    ENDING_MOVE_LIMIT,
    ENDING_RESIGNED,
    ENDING_LOST_ON_TIME,
    ENDING_DRAWN_ON_TIME,
};

struct result_texts {
    const char *display; // "1 : 0"
    const char *pgn;     // "1-0"
};

// What the moves alone decide: neither resignation nor time.
enum ending ending_on_the_board(const struct game *game);

// What it means that the mover's flag has fallen.
enum ending ending_on_time(const struct game *game);

const char *ending_reason(enum ending ending, enum colour mover);
const struct result_texts *ending_result(enum ending ending, enum colour mover);
