// What the finders of reasons share. Each looks for one kind of fact and adds it if it holds.
#pragma once

#include "analysis.h"
#include "problem.h"

struct move_facts {
    const struct position *before;
    const struct position *after;
    enum colour side, opponent;
    chess_move move;
    int from, to;
    enum piece_type type; // of the piece that moves
    struct rated_move *rated;
};

// Does nothing once the move has all the reasons that it can hold.
PRINTF_LIKE(2) void facts_add(const struct move_facts *facts, const char *format, ...);

// Threats of mate, forks, pins and discovered checks; if wanted, plain checks and threats too.
void facts_add_attacks(const struct move_facts *facts, bool with_plain_ones);

// A piece that could be won before the move and cannot after it.
void facts_add_rescue(const struct move_facts *facts);

// Development, the centre, open files, passed pawns and the like.
void facts_add_strategy(const struct move_facts *facts);
