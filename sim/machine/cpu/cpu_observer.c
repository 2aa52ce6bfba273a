#include "cpu_observer.h"

#include "cpu.h"

void cpu_observe(struct cpu *cpu, const struct cpu_observer *observer)
{
    cpu->observer = observer != NULL ? *observer : (struct cpu_observer){0};
    cpu->caches_are_stale = true;
    cpu_yield(cpu);
}

void cpu_forget_old_breakpoints(struct cpu *cpu)
{
    cpu->needs_translator |= cpu->translator != NULL;
    cpu->caches_are_stale = true;
    cpu_yield(cpu);
}

void cpu_stop(struct cpu *cpu)
{
    cpu->stopped = true;
    cpu_yield(cpu);
}

bool cpu_observes_instruction(const struct cpu_observer *observer, uint32_t address)
{
    bool listed = observer->breakpoints == NULL;
    size_t first = 0;
    size_t count = listed ? 0 : observer->breakpoint_count;
    for (; observer->breakpoints_are_sorted && count > 1; count -= count / 2) {
        first += observer->breakpoints[first + count / 2] <= address ? count / 2 : 0;
    }
    for (size_t i = first; !listed && i < first + count; i++) {
        listed = observer->breakpoints[i] == address;
    }
    return listed && observer->before_instruction != NULL;
}

bool cpu_observes_access(const struct cpu_observer *observer, struct cpu_range access)
{
    bool listed = observer->watched == NULL;
    for (size_t i = 0; !listed && i < observer->watched_count; i++) {
        struct cpu_range range = observer->watched[i];
        listed =
            access.start - range.start < range.size || range.start - access.start < access.size;
    }
    return listed && observer->after_access != NULL;
}
