// What each event of work_events.h costs on the Cortex-M4, in cycles.
// Measured, and written here, by scripts/calibrate.sh.
#pragma once

#include "work_events.h"

#include <stdint.h>

static const uint16_t work_costs[WORK_EVENT_COUNT] = {
    [WORK_NODE] = 838,
    [WORK_QUIESCENCE_NODE] = 618,
    [WORK_EVALUATION] = 2116,
    [WORK_EVALUATED_PIECE] = 244,
    [WORK_EVALUATED_QUEEN] = 328,
    [WORK_EVALUATED_PASSER] = 158,
    [WORK_EVALUATED_PAWN] = 183,
    [WORK_NETWORK_MOVE] = 540,
    [WORK_NETWORK_ROW] = 180,
    [WORK_PIECE_ATTACKS] = 230,
    [WORK_NOISY_GENERATION] = 794,
    [WORK_QUIET_GENERATION] = 382,
    [WORK_GENERATED_MOVE] = 92,
    [WORK_RATED_MOVE] = 73,
    [WORK_COMPARISON] = 15,
    [WORK_EXCHANGE] = 589,
    [WORK_MOVE_CONSIDERED] = 414,
    [WORK_MOVE_PLAYED] = 285,
};
