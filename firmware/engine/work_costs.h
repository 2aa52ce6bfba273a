// What each event of work_events.h costs on the Cortex-M4, in cycles.
// Measured, and written here, by scripts/calibrate.sh.
#pragma once

#include "work_events.h"

#include <stdint.h>

static const uint16_t work_costs[WORK_EVENT_COUNT] = {
    [WORK_NODE] = 572,
    [WORK_QUIESCENCE_NODE] = 463,
    [WORK_EVALUATION] = 1161,
    [WORK_EVALUATED_PIECE] = 255,
    [WORK_EVALUATED_QUEEN] = 326,
    [WORK_EVALUATED_PASSER] = 163,
    [WORK_EVALUATED_PAWN] = 170,
    [WORK_NOISY_GENERATION] = 861,
    [WORK_GENERATED_MOVE] = 86,
    [WORK_RATED_MOVE] = 63,
    [WORK_COMPARISON] = 12,
    [WORK_EXCHANGE] = 593,
    [WORK_MOVE_CONSIDERED] = 258,
    [WORK_MOVE_PLAYED] = 774,
};
