// What each event of work_events.h costs on the Cortex-M4, in cycles.
// Measured, and written here, by scripts/calibrate.sh.
#pragma once

#include "work_events.h"

#include <stdint.h>

static const uint16_t work_costs[WORK_EVENT_COUNT] = {
    [WORK_NODE] = 515,
    [WORK_QUIESCENCE_NODE] = 633,
    [WORK_EVALUATION] = 1127,
    [WORK_EVALUATED_PIECE] = 258,
    [WORK_EVALUATED_QUEEN] = 358,
    [WORK_EVALUATED_PASSER] = 214,
    [WORK_EVALUATED_PAWN] = 161,
    [WORK_GENERATION] = 789,
    [WORK_GENERATED_MOVE] = 101,
    [WORK_COMPARISON] = 17,
    [WORK_EXCHANGE] = 619,
    [WORK_MOVE_CONSIDERED] = 279,
    [WORK_MOVE_PLAYED] = 474,
};
