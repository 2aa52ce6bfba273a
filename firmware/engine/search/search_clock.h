// Work becomes cycles, the caller turns cycles into time, and time ends the search.
#pragma once

#include "engine_state.h"

static inline bool search_is_stopped(const struct engine *engine)
{
    return engine->report.ending != ENGINE_THINKING;
}

// Polls if enough work has gathered, and stops the search if a limit is reached. False if stopped.
bool search_check_limits(struct engine *engine);

// Reports all work so far and brings the report's time and counts up to date.
void search_poll(struct engine *engine);

bool search_has_time_for_new_depth(const struct engine *engine);
void search_report_progress(struct engine *engine);

// Keeps the first reason.
void search_stop(struct engine *engine, enum engine_ending ending);

// Counts the event that is about to happen, or returns false if the search has ended.
ALWAYS_INLINE bool search_may_go_on(struct engine *engine, enum work_event event)
{
    if (--engine->nodes_until_check <= 0 && !search_check_limits(engine)) {
        return false;
    }
    engine->work[event]++;
    return true;
}
