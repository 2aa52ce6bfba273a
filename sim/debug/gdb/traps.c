#include "traps.h"

bool traps_add(struct traps *traps, struct trap trap)
{
    if (trap.kind < TRAP_WRITE && traps->breakpoint_count < MOST_BREAKPOINTS) {
        traps->breakpoints[traps->breakpoint_count++] = trap.range.start;
        return true;
    }
    if (trap.kind >= TRAP_WRITE && traps->watched_count < MOST_WATCHPOINTS) {
        traps->watch_kinds[traps->watched_count] = trap.kind;
        traps->watched[traps->watched_count++] = trap.range;
        return true;
    }
    return false;
}

static size_t find_breakpoint(const struct traps *traps, uint32_t address)
{
    size_t i = 0;
    while (i < traps->breakpoint_count && traps->breakpoints[i] != address) {
        i++;
    }
    return i;
}

static void remove_watchpoint(struct traps *traps, struct trap trap)
{
    for (size_t i = 0; i < traps->watched_count; i++) {
        if (traps->watch_kinds[i] == trap.kind && traps->watched[i].start == trap.range.start &&
            traps->watched[i].size == trap.range.size) {
            size_t last = --traps->watched_count;
            traps->watch_kinds[i] = traps->watch_kinds[last];
            traps->watched[i] = traps->watched[last];
            return;
        }
    }
}

void traps_remove(struct traps *traps, struct trap trap)
{
    size_t index = find_breakpoint(traps, trap.range.start);
    if (trap.kind >= TRAP_WRITE) {
        remove_watchpoint(traps, trap);
    } else if (index < traps->breakpoint_count) {
        traps->breakpoints[index] = traps->breakpoints[--traps->breakpoint_count];
    }
}

bool traps_break_at(const struct traps *traps, uint32_t address)
{
    return find_breakpoint(traps, address) < traps->breakpoint_count;
}

bool traps_watch(const struct traps *traps, struct cpu_range access, bool writes,
                 struct trap *sprung)
{
    for (size_t i = 0; i < traps->watched_count; i++) {
        struct cpu_range range = traps->watched[i];
        bool starts_inside = access.start - range.start < range.size;
        if (traps->watch_kinds[i] != (writes ? TRAP_READ : TRAP_WRITE) &&
            (starts_inside || range.start - access.start < access.size)) {
            *sprung = (struct trap){traps->watch_kinds[i],
                                    {starts_inside ? access.start : range.start, 1}};
            return true;
        }
    }
    return false;
}
