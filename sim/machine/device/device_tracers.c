// The device and its tracers share the CPU's one observer.
#include "device_internal.h"

#include "semihosting.h"

#include <time.h>

static struct tracer *first_tracer(void *device)
{
    return ((struct device *)device)->chip.tracers;
}

static void before_instruction(void *device, struct cpu *cpu)
{
    for (struct tracer *each = first_tracer(device); each != NULL && !cpu->stopped;
         each = each->next) {
        if (cpu_observes_instruction(&each->cpu, cpu->pc)) {
            each->cpu.before_instruction(each->cpu.context, cpu);
        }
    }
}

static void after_access(void *device, struct cpu *cpu, struct cpu_range access, uint32_t value,
                         bool writes)
{
    for (struct tracer *each = first_tracer(device); each != NULL; each = each->next) {
        if (cpu_observes_access(&each->cpu, access)) {
            each->cpu.after_access(each->cpu.context, cpu, access, value, writes);
        }
    }
}

static void at_fault(void *device, struct cpu *cpu)
{
    device_chip_note_fault(device);
    for (struct tracer *each = first_tracer(device); each != NULL; each = each->next) {
        if (each->cpu.at_fault != NULL) {
            each->cpu.at_fault(each->cpu.context, cpu);
        }
    }
}

static void semihost(void *context, struct cpu *cpu)
{
    struct device *device = context;
    semihosting_answer(cpu, &(struct semihosting_host){chip_instruction_time(device->processor),
                                                       device, device_chip_print});
}

// Where two tracers have lists, the CPU reports everything, and the hooks above choose.
static void add_wishes(struct cpu_observer *all, const struct cpu_observer *one, uint64_t executed)
{
    if (one->before_instruction != NULL) {
        all->breakpoints = all->before_instruction == NULL ? one->breakpoints : NULL;
        all->breakpoint_count = all->breakpoints != NULL ? one->breakpoint_count : 0;
        all->breakpoints_are_sorted = one->breakpoints_are_sorted;
        all->before_instruction = before_instruction;
    }
    if (one->after_access != NULL) {
        all->watched = all->after_access == NULL ? one->watched : NULL;
        all->watched_count = all->watched != NULL ? one->watched_count : 0;
        all->after_access = after_access;
    }
    if (one->stop_at > executed && (all->stop_at == 0 || one->stop_at < all->stop_at)) {
        all->stop_at = one->stop_at;
    }
}

void device_update_tracers(struct device *device)
{
    struct cpu_observer all = {.context = device, .at_fault = at_fault, .semihost = semihost};
    for (struct tracer *each = first_tracer(device); each != NULL; each = each->next) {
        add_wishes(&all, &each->cpu, device->chip.cpu->executed);
    }
    cpu_observe(device->chip.cpu, &all);
}

// The link that points at the tracer, or the one that ends the list.
static struct tracer **link_to(struct device *device, const struct tracer *tracer)
{
    struct tracer **link = &device->chip.tracers;
    while (*link != NULL && *link != tracer) {
        link = &(*link)->next;
    }
    return link;
}

void device_add_tracer(struct device *device, struct tracer *tracer)
{
    tracer->next = NULL;
    *link_to(device, tracer) = tracer;
    device_update_tracers(device);
}

void device_remove_tracer(struct device *device, struct tracer *tracer)
{
    *link_to(device, tracer) = tracer->next;
    device_update_tracers(device);
}

static void run_to_stop(struct device *device, int64_t until)
{
    bool is_timed = device->chip.history != NULL;
    clock_t start = is_timed ? clock() : 0;
    const char *failure = device->processor->run(device->processor, until);
    device->failure = device->failure != NULL ? device->failure : failure;
    device->chip.effort += is_timed ? (uint64_t)(clock() - start) : 0;
}

bool device_tracers_run(struct device *device, int64_t until)
{
    bool goes_on = true;
    while (goes_on) {
        run_to_stop(device, until);
        if (!device->chip.cpu->stopped) {
            return true;
        }
        for (struct tracer *each = first_tracer(device); each != NULL; each = each->next) {
            goes_on &= each->at_stop == NULL || each->at_stop(each->cpu.context);
        }
        device_update_tracers(device);
    }
    return false;
}

void device_tracers_take_turn(struct device *device)
{
    for (struct tracer *each = first_tracer(device); each != NULL; each = each->next) {
        if (each->take_turn != NULL) {
            each->take_turn(each->cpu.context);
        }
    }
}

void device_tracers_note_watchdog(struct device *device)
{
    for (struct tracer *each = first_tracer(device); each != NULL; each = each->next) {
        if (each->at_watchdog != NULL) {
            each->at_watchdog(each->cpu.context);
        }
    }
}
