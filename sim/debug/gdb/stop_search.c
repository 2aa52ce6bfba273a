#include "stop_search.h"

#define NO_PLACE UINT64_MAX

// Handlers that the program itself calls up, by a fault or by SVC, are stepped into.
static uint32_t interrupt_depth(const struct cpu *cpu)
{
    uint32_t depth = cpu->system.active_count;
    for (uint32_t exception = CPU_HARD_FAULT; exception <= CPU_SVCALL; exception++) {
        depth -= cpu->system.active[exception];
    }
    return depth;
}

static bool ends_step(struct stop_search *search, const struct cpu *cpu)
{
    if (!search->move.is_step || interrupt_depth(cpu) > search->depth) {
        return false;
    }
    search->own_place = search->own_place == NO_PLACE ? cpu->executed : search->own_place;
    return search->move.is_backward || cpu->executed != search->own_place;
}

static void before_instruction(void *context, struct cpu *cpu)
{
    struct stop_search *search = context;
    if (search->event.kind != STOP_NONE) {
        cpu_stop(cpu);
        return;
    }
    bool has_moved = cpu->executed != search->start.place || cpu->pc != search->start_pc;
    bool breaks = has_moved && traps_break_at(search->traps, cpu->pc);
    if (ends_step(search, cpu) || breaks) {
        search->found = (struct stop){breaks ? STOP_BREAKPOINT : STOP_STEP, .place = cpu->executed};
        if (!search->move.is_backward) {
            cpu_stop(cpu);
        }
    }
}

static void watch_instructions(struct stop_search *search)
{
    struct cpu_observer *observer = &search->tracer.cpu;
    bool wants_all = search->move.is_step || search->event.kind != STOP_NONE;
    observer->breakpoints = wants_all ? NULL : search->traps->breakpoints;
    observer->breakpoint_count = wants_all ? 0 : search->traps->breakpoint_count;
    observer->before_instruction =
        wants_all || observer->breakpoint_count > 0 ? before_instruction : NULL;
}

// A reset or an injected fault comes between two runs of the CPU, where stopping it has no effect.
// Then it is stopped before its next instruction.
static void note_event(struct stop_search *search, struct stop event)
{
    if (search->event.kind < event.kind) {
        search->event = event;
        watch_instructions(search);
        device_update_tracers(search->device);
        cpu_stop(device_cpu(search->device));
    }
}

static void after_access(void *context, struct cpu *cpu, struct cpu_range access, uint32_t value,
                         bool writes)
{
    (void)cpu;
    (void)value;
    struct stop_search *search = context;
    struct stop event = {.kind = STOP_WATCHPOINT};
    if (traps_watch(search->traps, access, writes, &event.watchpoint)) {
        note_event(search, event);
    }
}

static void at_fault(void *context, struct cpu *cpu)
{
    note_event(context, (struct stop){STOP_FAULT, .fault = cpu->latest_fault.kind});
}

static void at_watchdog(void *context)
{
    note_event(context, (struct stop){.kind = STOP_WATCHDOG});
}

void stop_search_settle(struct stop_search *search)
{
    struct stop event = search->event;
    if (event.kind == STOP_NONE) {
        return;
    }
    uint64_t after = device_cpu(search->device)->executed;
    event.place = search->move.is_backward || after == 0 ? after : after - 1;
    event.lies_behind = search->move.is_backward;
    bool was_reported = event.place == search->start.place &&
                        event.lies_behind == search->start.lies_behind &&
                        event.kind <= search->start.kind && search->start.kind <= STOP_WATCHDOG;
    if (!was_reported) {
        search->found = event;
    }
    search->event.kind = STOP_NONE;
    watch_instructions(search);
}

void stop_search_begin(struct stop_search *search, struct move move, const struct traps *traps,
                       struct stop start, const struct cpu *cpu)
{
    stop_search_follow(search, NULL);
    *search = (struct stop_search){
        .tracer.cpu = {search, .after_access = traps->watched_count > 0 ? after_access : NULL,
                       .watched = traps->watched, .watched_count = traps->watched_count,
                       .at_fault = move.is_backward ? NULL : at_fault},
        .tracer.at_watchdog = move.is_backward ? NULL : at_watchdog,
        .traps = traps,
        .move = move,
        .start = start,
        .start_pc = cpu->pc,
        .depth = interrupt_depth(cpu),
        .own_place = NO_PLACE,
    };
    watch_instructions(search);
}

void stop_search_follow(struct stop_search *search, struct device *device)
{
    if (search->device != NULL) {
        device_remove_tracer(search->device, &search->tracer);
    }
    search->device = device;
    if (device != NULL) {
        device_add_tracer(device, &search->tracer);
    }
}
