#include "search_clock.h"

#include "rating.h"
#include "work_costs.h"

// 1.2 ms at 168 MHz.
#define CYCLES_PER_POLL 200000U
#define NODES_PER_CHECK 8

// The next poll may come this much later, so the search stops this much early.
#define POLL_LATENESS_MS 3U

#define NEW_DEPTH_PERCENT 55U

static uint32_t cycles_since_poll(const struct engine *engine)
{
    uint32_t cycles = 0;
    for (int event = 0; event < WORK_EVENT_COUNT; event++) {
        cycles += engine->work[event] * work_costs[event];
    }
    return cycles;
}

static uint64_t nodes_so_far(const struct engine *engine)
{
    return engine->report.nodes + engine->work[WORK_NODE] + engine->work[WORK_QUIESCENCE_NODE];
}

void search_stop(struct engine *engine, enum engine_ending ending)
{
    if (!search_is_stopped(engine)) {
        engine->report.ending = ending;
        engine->nodes_until_check = 0;
    }
}

void search_poll(struct engine *engine)
{
    const struct engine_request *request = engine->request;
    struct engine_report *report = &engine->report;
    uint32_t cycles = cycles_since_poll(engine);
    report->cycles += cycles;
    report->nodes = nodes_so_far(engine);
    for (int event = 0; event < WORK_EVENT_COUNT; event++) {
        report->work[event] += engine->work[event];
        engine->work[event] = 0;
    }
    if (request->poll != NULL) {
        struct engine_poll answer = request->poll(request->context, cycles);
        report->elapsed_ms = answer.elapsed_ms;
        if (answer.stop) {
            search_stop(engine, ENGINE_STOPPED);
        }
    }
}

void search_report_progress(struct engine *engine)
{
    if (engine->request->progress != NULL) {
        engine->request->progress(engine->request->context, &engine->report);
    }
}

static void check_time(struct engine *engine)
{
    const struct engine_time *time = &engine->request->time;
    uint64_t next_poll_ms = (uint64_t)engine->report.elapsed_ms + POLL_LATENESS_MS;
    if (time->move_ms == 0 || next_poll_ms < time->move_ms) {
        return;
    }
    if (next_poll_ms >= time->limit_ms || !engine->root.best_has_dropped) {
        search_stop(engine, ENGINE_LIMIT);
    } else if (!engine->report.in_extra_time) {
        engine->report.in_extra_time = true;
        search_report_progress(engine);
    }
}

bool search_check_limits(struct engine *engine)
{
    if (cycles_since_poll(engine) >= CYCLES_PER_POLL) {
        search_poll(engine);
        check_time(engine);
        if (rating_is_out_of_patience(engine)) {
            search_stop(engine, ENGINE_LIMIT);
        }
    }
    uint64_t nodes_left = engine->request->max_nodes - nodes_so_far(engine);
    bool is_near_limit = engine->request->max_nodes != 0 && nodes_left < NODES_PER_CHECK;
    if (is_near_limit && nodes_left == 0) {
        search_stop(engine, ENGINE_LIMIT);
    }
    if (search_is_stopped(engine)) {
        return false;
    }
    engine->nodes_until_check = is_near_limit ? (int)nodes_left : NODES_PER_CHECK;
    return true;
}

bool search_has_time_for_new_depth(const struct engine *engine)
{
    const struct engine_time *time = &engine->request->time;
    uint64_t percent = time->use_all ? 100 : NEW_DEPTH_PERCENT;
    uint64_t used_ms = engine->report.elapsed_ms;
    return time->move_ms == 0 ||
           (used_ms * 100 < time->move_ms * percent && used_ms + POLL_LATENESS_MS < time->move_ms);
}
