// What each event of work_events.h costs on the Cortex-M4, in cycles.
// Measured, and written here, by scripts/calibrate.sh.
#pragma once

#include "work_events.h"

#include <stdint.h>

static const uint16_t work_costs[WORK_EVENT_COUNT] = {
    [WORK_NODE] = 823,
    [WORK_QUIESCENCE_NODE] = 606,
    [WORK_EVALUATION] = 2163,
    [WORK_EVALUATED_PIECE] = 243,
    [WORK_EVALUATED_QUEEN] = 331,
    [WORK_EVALUATED_PASSER] = 161,
    [WORK_EVALUATED_PAWN] = 183,
    [WORK_NETWORK_MOVE] = 523,
    [WORK_NETWORK_ROW] = 179,
    [WORK_PIECE_ATTACKS] = 231,
    [WORK_NOISY_GENERATION] = 787,
    [WORK_QUIET_GENERATION] = 394,
    [WORK_GENERATED_MOVE] = 95,
    [WORK_RATED_MOVE] = 73,
    [WORK_COMPARISON] = 15,
    [WORK_EXCHANGE] = 593,
    [WORK_MOVE_CONSIDERED] = 413,
    [WORK_MOVE_PLAYED] = 301,
};
