// What each event of work_events.h costs on the Cortex-M4, in cycles. These are estimates.
#pragma once

#include "work_events.h"

#include <stdint.h>

static const uint16_t work_costs[WORK_EVENT_COUNT] = {
    [WORK_NODE] = 600,
    [WORK_QUIESCENCE_NODE] = 400,
    [WORK_EVALUATION] = 900,
    [WORK_EVALUATED_PIECE] = 130,
    [WORK_EVALUATED_QUEEN] = 220,
    [WORK_EVALUATED_PASSER] = 80,
    [WORK_EVALUATED_PAWN] = 150,
    [WORK_GENERATION] = 550,
    [WORK_GENERATED_MOVE] = 55,
    [WORK_COMPARISON] = 10,
    [WORK_EXCHANGE] = 200,
    [WORK_MOVE_CONSIDERED] = 200,
    [WORK_MOVE_PLAYED] = 400,
};
