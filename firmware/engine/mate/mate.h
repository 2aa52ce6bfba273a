// The mate solver: finds a forced mate for the side to move, or proves that there is none.
//
// It is sound and complete: an announced mate is forced in that many moves, and none within the
// depth is missed. As in chess problems, the 50-move rule and repetitions play no part.
//
// It searches all moves for mates in up to 3, then only checks up to the full depth, then all moves
// again. So the mate is the shortest, with one exception: one in 5 or more that is all checks is
// announced without proof that no quiet move is faster.
//
// It has no clock. It counts its work in Cortex-M4 cycles and reports that to a callback.
// At depth 8 it needs 9.5 kB of stack on the chip, and the callback runs on top of that.
#pragma once

#include <stddef.h>

#include "mate_state.h"

#define MATE_PLIES_MAX (2 * MATE_DEPTH_MAX - 1)

// The work between two polls: 1 to 2 ms at every CPU clock from 144 to 240 MHz.
#define MATE_POLL_CYCLES 250000

struct mate_request {
    int depth; // in moves; taken into the range from 1 to MATE_DEPTH_MAX

    // First moves not to try, such as those of the solutions found so far.
    const chess_move *excluded;
    int excluded_count;

    // Memory to borrow for a hash table, of any size and alignment, or NULL and 0. Its contents do
    // not matter and are left as garbage.
    void *memory;
    size_t memory_size;

    // Gets the cycles worked since the last call and returns true to cancel. A last call at the end
    // reports the rest. May be NULL.
    bool (*poll)(void *context, uint32_t cycles);
    void *context;
};

enum mate_outcome {
    MATE_FOUND,
    MATE_NONE_WITHIN_DEPTH,
    MATE_CANCELLED,
    MATE_NO_LEGAL_MOVES,
};

struct mate_result {
    enum mate_outcome outcome;
    int moves;  // mate in this many; 0 unless one is found
    int length; // of the line: 2 * moves - 1, or 0

    // With the defence that holds out longest. The last move mates.
    chess_move line[MATE_PLIES_MAX];
};

// For a valid position. The solver may hold garbage, and keeps nothing from one call to the next.
void mate_solve(struct mate_solver *solver, const struct position *position,
                const struct mate_request *request, struct mate_result *result);
