// Work becomes cycles, the caller turns cycles into time, and time ends the search.

#include "engine.h"
#include "search.h"
#include "work_costs.h"

// 1.2 ms at 168 MHz.
#define CYCLES_PER_POLL 200000U
#define NODES_PER_CHECK 8

// The next poll may come this much later, so the search stops this much early.
#define POLL_LATENESS_MS 3U

#define NEW_DEPTH_PERCENT 55U

// For the caller's own work around each move, which the clock also sees.
#define OVERHEAD_PER_MOVE_MS 100U

#define RESERVE_MS 500U
#define RESERVE_SHARES 160U
#define MOVES_MOST 250U
#define MOVES_EXPECTED 22U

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

static uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

// What the clock should keep for the moves that it cannot plan for.
static uint32_t reserve_for(uint32_t increment_ms, uint32_t moves_to_go)
{
    if (increment_ms >= OVERHEAD_PER_MOVE_MS) {
        return RESERVE_MS;
    }
    uint32_t moves = moves_to_go == 0 ? MOVES_MOST : least(moves_to_go, MOVES_MOST);
    return RESERVE_MS + moves * OVERHEAD_PER_MOVE_MS;
}

struct engine_time engine_time_from_clock(uint32_t remaining_ms, uint32_t increment_ms,
                                          uint32_t moves_to_go)
{
    // Each move takes a share of what is left, so some is always left: a fair share of the time
    // above the reserve, and a tiny one of the reserve.
    uint32_t moves = moves_to_go == 0 ? MOVES_EXPECTED : least(moves_to_go, 2 * MOVES_EXPECTED);
    uint32_t reserve_ms = least(reserve_for(increment_ms, moves_to_go), remaining_ms);
    uint32_t free_ms = remaining_ms - reserve_ms;
    uint32_t trickle_ms = 1 + reserve_ms / RESERVE_SHARES;
    uint32_t most_ms = trickle_ms + (moves == 1 ? free_ms : free_ms / 2);
    uint32_t share_ms = least(free_ms / moves, most_ms - trickle_ms);
    uint32_t move_ms = trickle_ms + share_ms;
    move_ms += least(increment_ms, most_ms - move_ms);
    return (struct engine_time){move_ms, move_ms + least(move_ms, most_ms - move_ms), false};
}
