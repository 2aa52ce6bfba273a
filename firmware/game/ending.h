// How a game ends. Whoever loses is always the side to move.
#pragma once

#include "game.h"

struct result_texts {
    const char *display; // "1 : 0"
    const char *pgn;     // "1-0"
};

// What the moves alone decide: neither resignation nor time.
enum ending ending_by_moves(const struct game *game);

// What it means that the mover's flag has fallen.
enum ending ending_on_time(const struct game *game);

const char *ending_reason(enum ending ending, enum colour mover);
const struct result_texts *ending_result(enum ending ending, enum colour mover);
