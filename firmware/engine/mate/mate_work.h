// Counting the solver's work and reporting it.
#pragma once

#include "mate.h"
#include "mate_costs.h"

ALWAYS_INLINE void mate_work_count(struct mate_solver *solver, enum mate_event event,
                                   uint32_t times)
{
    static const uint32_t costs[MATE_EVENT_COUNT] = {
        [MATE_EVENT_PLAY] = MATE_COST_PLAY,   [MATE_EVENT_GENERATE] = MATE_COST_GENERATE,
        [MATE_EVENT_SORT] = MATE_COST_SORT,   [MATE_EVENT_TEST] = MATE_COST_TEST,
        [MATE_EVENT_PROBE] = MATE_COST_PROBE, [MATE_EVENT_CLEAR] = MATE_COST_CLEAR,
    };
    solver->events[event] += times;
    solver->unreported_cycles += costs[event] * times;
}

static inline void mate_work_report(struct mate_solver *solver)
{
    const struct mate_request *request = solver->request;
    if (request->poll != NULL && request->poll(request->context, solver->unreported_cycles)) {
        solver->cancelled = true;
    }
    solver->unreported_cycles = 0;
}
