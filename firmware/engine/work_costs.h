// What each event of work_events.h costs on the Cortex-M4, in cycles.
// Measured, and written here, by scripts/calibrate.sh.
#pragma once

#include "work_events.h"

#include <stdint.h>

static const uint16_t work_costs[WORK_EVENT_COUNT] = {
    [WORK_NODE] = 717,
    [WORK_QUIESCENCE_NODE] = 553,
    [WORK_EVALUATION] = 2005,
    [WORK_EVALUATED_PIECE] = 247,
    [WORK_EVALUATED_QUEEN] = 318,
    [WORK_EVALUATED_PASSER] = 177,
    [WORK_EVALUATED_PAWN] = 181,
    [WORK_NETWORK_MOVE] = 569,
    [WORK_NETWORK_ROW] = 165,
    [WORK_PIECE_ATTACKS] = 214,
    [WORK_NOISY_GENERATION] = 771,
    [WORK_QUIET_GENERATION] = 391,
    [WORK_GENERATED_MOVE] = 97,
    [WORK_RATED_MOVE] = 71,
    [WORK_COMPARISON] = 15,
    [WORK_EXCHANGE] = 588,
    [WORK_MOVE_CONSIDERED] = 430,
    [WORK_MOVE_PLAYED] = 388,
};
