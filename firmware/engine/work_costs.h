// What each event of work_events.h costs on the Cortex-M4, in cycles.
// Measured, and written here, by scripts/calibrate.sh.
#pragma once

#include "work_events.h"

#include <stdint.h>

static const uint16_t work_costs[WORK_EVENT_COUNT] = {
    [WORK_NODE] = 861,
    [WORK_QUIESCENCE_NODE] = 671,
    [WORK_EVALUATION] = 1640,
    [WORK_EVALUATED_PIECE] = 252,
    [WORK_EVALUATED_QUEEN] = 338,
    [WORK_EVALUATED_PASSER] = 142,
    [WORK_EVALUATED_PAWN] = 179,
    [WORK_NETWORK_MOVE] = 528,
    [WORK_NETWORK_ROW] = 182,
    [WORK_NOISY_GENERATION] = 705,
    [WORK_GENERATED_MOVE] = 85,
    [WORK_RATED_MOVE] = 62,
    [WORK_COMPARISON] = 12,
    [WORK_EXCHANGE] = 582,
    [WORK_MOVE_CONSIDERED] = 305,
    [WORK_MOVE_PLAYED] = 419,
};
