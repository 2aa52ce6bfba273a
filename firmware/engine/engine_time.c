// Sharing a chess clock's time out among the moves to come.

#include "engine.h"

// For the caller's own work around each move, which the clock also sees.
#define OVERHEAD_PER_MOVE_MS 100U

#define RESERVE_MS 500U
#define RESERVE_SHARES 160U
#define MOVES_MOST 250U
#define MOVES_EXPECTED 22U

static uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

// What the clock should keep for the moves that it cannot plan for.
static uint32_t reserve_for(uint32_t increment_ms, uint32_t moves_to_go)
{
    if (increment_ms >= OVERHEAD_PER_MOVE_MS) {
        return RESERVE_MS;
    }
    uint32_t moves = moves_to_go == 0 ? MOVES_MOST : least(moves_to_go, MOVES_MOST);
    return RESERVE_MS + moves * OVERHEAD_PER_MOVE_MS;
}

struct engine_time engine_time_from_clock(uint32_t remaining_ms, uint32_t increment_ms,
                                          uint32_t moves_to_go)
{
    // Each move takes a share of what is left, so some is always left: a fair share of the time
    // above the reserve, and a tiny one of the reserve.
    uint32_t moves = moves_to_go == 0 ? MOVES_EXPECTED : least(moves_to_go, 2 * MOVES_EXPECTED);
    uint32_t reserve_ms = least(reserve_for(increment_ms, moves_to_go), remaining_ms);
    uint32_t free_ms = remaining_ms - reserve_ms;
    uint32_t trickle_ms = 1 + reserve_ms / RESERVE_SHARES;
    uint32_t most_ms = trickle_ms + (moves == 1 ? free_ms : free_ms / 2);
    uint32_t share_ms = least(free_ms / moves, most_ms - trickle_ms);
    uint32_t move_ms = trickle_ms + share_ms;
    move_ms += least(increment_ms, most_ms - move_ms);
    return (struct engine_time){move_ms, move_ms + least(move_ms, most_ms - move_ms), false};
}
