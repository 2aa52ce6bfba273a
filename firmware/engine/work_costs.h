// What each event of work_events.h costs on the Cortex-M4, in cycles.
// Measured, and written here, by scripts/calibrate.sh.
#pragma once

#include "work_events.h"

#include <stdint.h>

static const uint16_t work_costs[WORK_EVENT_COUNT] = {
    [WORK_NODE] = 585,
    [WORK_QUIESCENCE_NODE] = 353,
    [WORK_EVALUATION] = 1885,
    [WORK_EVALUATED_PIECE] = 249,
    [WORK_EVALUATED_QUEEN] = 291,
    [WORK_EVALUATED_PASSER] = 173,
    [WORK_EVALUATED_PAWN] = 184,
    [WORK_NETWORK_MOVE] = 671,
    [WORK_NETWORK_ROW] = 136,
    [WORK_THREATENING_PIECE] = 173,
    [WORK_NOISY_GENERATION] = 710,
    [WORK_GENERATED_MOVE] = 104,
    [WORK_RATED_MOVE] = 132,
    [WORK_COMPARISON] = 20,
    [WORK_EXCHANGE] = 511,
    [WORK_MOVE_CONSIDERED] = 547,
    [WORK_MOVE_PLAYED] = 503,
};
