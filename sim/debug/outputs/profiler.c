#include "profiler.h"

#include "allocation.h"
#include "device_chip.h"
#include "image_backtrace.h"
#include "stack_counts.h"
#include "unwinder.h"

#include <ctype.h>
#include <stdlib.h>

// The samples grow further apart as the run gets longer. Each stays a small share of it, and a long
// run is hardly slowed.
#define SHORTEST_PERIOD 101 // instructions; a prime, so that it keeps step with no loop
#define SHARE_OF_RUN 2000

#define DEEPEST_STACK 256
#define CACHED_PLACES 8191

// The functions at an address, from the outermost in.
struct cached_place {
    uint32_t address;
    struct text_buffer names;
};

struct profiler {
    struct device *device;
    const struct image_symbols *symbols;
    struct tracer tracer;
    uint64_t sampled_at;
    struct stack_counts counts;
    struct cached_place places[CACHED_PLACES];
};

// Spaces and semicolons part the fields of a line.
static void append_name(struct text_buffer *text, const char *name)
{
    for (; *name != '\0'; name++) {
        text_append_char(text, *name == ';' || isspace((unsigned char)*name) ? '_' : *name);
    }
}

static const char *names_at(struct profiler *profiler, uint32_t address)
{
    struct cached_place *cached = &profiler->places[address % CACHED_PLACES];
    if (cached->address != address || cached->names.length == 0) {
        struct source_places places = {0};
        image_add_places(profiler->symbols, address, &places);
        cached->address = address;
        text_truncate(&cached->names, 0);
        for (size_t i = places.count; i > 0; i--) {
            const char *function = places.places[i - 1].function;
            append_name(&cached->names, function != NULL ? function : "[unknown]");
            text_append(&cached->names, i > 1 ? ";" : "");
        }
        free(places.places);
    }
    return text_string(&cached->names);
}

static void append_handler(struct text_buffer *stack, uint32_t exception)
{
    struct text_buffer name = {0};
    exception_append_name(&name, exception);
    text_append(stack, "[");
    append_name(stack, name.bytes);
    text_append(stack, "];");
    text_free(&name);
}

static void take_sample(struct profiler *profiler, const struct cpu *cpu)
{
    struct core core = core_of(cpu);
    core.r[CPU_PC] -= cpu->state == CPU_SLEEPING ? 2 : 0; // the WFI, and not what follows it
    struct unwinder unwinder = unwinder_begin(&core, profiler->symbols);
    uint32_t addresses[DEEPEST_STACK];
    size_t depth = 0;
    do {
        addresses[depth++] = unwinder.frame.address;
    } while (depth < DEEPEST_STACK && unwinder_next(&unwinder) &&
             unwinder.frame.interrupted_by == 0);

    struct text_buffer stack = {0};
    if (core_exception(&core) != CPU_THREAD_MODE) {
        append_handler(&stack, core_exception(&core));
    }
    text_append(&stack, depth == DEEPEST_STACK ? "[more];" : "");
    while (depth > 0) {
        text_append(&stack, names_at(profiler, addresses[--depth]));
        text_append(&stack, depth > 0 ? ";" : "");
    }
    stack_counts_add(&profiler->counts, text_string(&stack), cpu->executed - profiler->sampled_at);
    text_free(&stack);
}

static void plan_sample(struct profiler *profiler, uint64_t executed)
{
    profiler->sampled_at = executed;
    profiler->tracer.cpu.stop_at = executed + SHORTEST_PERIOD + executed / SHARE_OF_RUN;
}

static bool at_stop(void *context)
{
    struct profiler *profiler = context;
    const struct cpu *cpu = device_cpu(profiler->device);
    if (cpu->executed >= profiler->tracer.cpu.stop_at) {
        take_sample(profiler, cpu);
        plan_sample(profiler, cpu->executed);
    }
    return true;
}

struct profiler *profiler_begin(struct device *device, const struct image_symbols *symbols)
{
    struct profiler *profiler = allocate_zeroed(1, sizeof *profiler);
    profiler->device = device;
    profiler->symbols = symbols;
    profiler->tracer = (struct tracer){.cpu.context = profiler, .at_stop = at_stop};
    plan_sample(profiler, device_cpu(device)->executed);
    device_add_tracer(device, &profiler->tracer);
    return profiler;
}

void profiler_end(struct profiler *profiler, struct text_buffer *stacks)
{
    device_remove_tracer(profiler->device, &profiler->tracer);
    stack_counts_append_text(&profiler->counts, stacks);
    stack_counts_free(&profiler->counts);
    for (size_t i = 0; i < CACHED_PLACES; i++) {
        text_free(&profiler->places[i].names);
    }
    free(profiler);
}
