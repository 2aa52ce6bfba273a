// What each event of work_events.h costs on the Cortex-M4, in cycles.
// Measured, and written here, by scripts/calibrate.sh.
#pragma once

#include "work_events.h"

#include <stdint.h>

static const uint16_t work_costs[WORK_EVENT_COUNT] = {
    [WORK_NODE] = 417,
    [WORK_QUIESCENCE_NODE] = 495,
    [WORK_EVALUATION] = 1065,
    [WORK_EVALUATED_PIECE] = 257,
    [WORK_EVALUATED_QUEEN] = 365,
    [WORK_EVALUATED_PASSER] = 175,
    [WORK_EVALUATED_PAWN] = 175,
    [WORK_NOISY_GENERATION] = 1064,
    [WORK_GENERATED_MOVE] = 89,
    [WORK_RATED_MOVE] = 38,
    [WORK_COMPARISON] = 8,
    [WORK_EXCHANGE] = 540,
    [WORK_MOVE_CONSIDERED] = 244,
    [WORK_MOVE_PLAYED] = 749,
};
