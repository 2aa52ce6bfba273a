// What each event of work_events.h costs on the Cortex-M4, in cycles.
// Measured, and written here, by scripts/calibrate.sh.
#pragma once

#include "work_events.h"

#include <stdint.h>

static const uint16_t work_costs[WORK_EVENT_COUNT] = {
    [WORK_NODE] = 630,
    [WORK_QUIESCENCE_NODE] = 533,
    [WORK_EVALUATION] = 1114,
    [WORK_EVALUATED_PIECE] = 276,
    [WORK_EVALUATED_QUEEN] = 290,
    [WORK_EVALUATED_PASSER] = 131,
    [WORK_EVALUATED_PAWN] = 176,
    [WORK_NOISY_GENERATION] = 792,
    [WORK_GENERATED_MOVE] = 130,
    [WORK_RATED_MOVE] = 9,
    [WORK_COMPARISON] = 10,
    [WORK_EXCHANGE] = 650,
    [WORK_MOVE_CONSIDERED] = 210,
    [WORK_MOVE_PLAYED] = 767,
};
