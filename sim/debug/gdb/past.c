#include "past.h"

#include "allocation.h"

#include <stdlib.h>

// A debugger steps back many times in a row. So the way to a place leaves checkpoints, each 16
// times nearer than the last, and a search backward takes stretches that grow as fast.
#define GROWTH 16
#define SHORTEST_STRETCH 2048U // instructions
#define NEARBY_CHECKPOINTS 32

#define NOWHERE UINT64_MAX

struct past {
    const struct device *device;
    struct rerun rerun;
    uint64_t place;    // of the twin, or NOWHERE
    uint32_t revision; // of the history, for which `place` and `nearby` hold
    struct checkpoint nearby[NEARBY_CHECKPOINTS]; // a ring
    size_t nearby_made;

    // The present run of the twin.
    struct tracer tracer;
    uint64_t goal;
    struct stop_search *search; // or NULL

    bool (*is_interrupted)(void *context);
    void *context;
};

static uint64_t twin_executed(const struct past *past)
{
    return device_cpu(past->rerun.twin)->executed;
}

// --- Running the twin to a goal

static void stop_at_goal(void *context, struct cpu *cpu)
{
    struct past *past = context;
    past->place = cpu->executed;
    cpu_stop(cpu);
}

// The count is reached before the next exception is entered, and the place only after that.
static void aim(struct past *past)
{
    past->tracer.cpu.stop_at = past->goal;
    past->tracer.cpu.before_instruction = twin_executed(past) >= past->goal ? stop_at_goal : NULL;
}

static bool is_done(const struct past *past)
{
    const struct stop_search *search = past->search;
    return past->place != NOWHERE ||
           (search != NULL && !search->move.is_backward && search->found.kind != STOP_NONE);
}

static bool at_stop(void *context)
{
    struct past *past = context;
    if (past->search != NULL) {
        stop_search_settle(past->search);
    }
    aim(past);
    return !is_done(past);
}

// With a search, it may end earlier. False if it was interrupted.
static bool run_to(struct past *past, uint64_t goal, struct stop_search *search)
{
    past->goal = goal;
    past->search = search;
    past->place = NOWHERE;
    aim(past);
    device_update_tracers(past->rerun.twin);
    while (!is_done(past) && rerun_step(&past->rerun)) {
        if (search != NULL && !is_done(past) && past->is_interrupted(past->context)) {
            return false;
        }
    }
    return true;
}

// --- Checkpoints

static void forget_nearby(struct past *past)
{
    for (size_t i = 0; i < NEARBY_CHECKPOINTS; i++) {
        device_snapshot_free(past->nearby[i].snapshot);
        past->nearby[i].snapshot = NULL;
    }
    past->place = NOWHERE;
}

static void add_nearby(struct past *past)
{
    struct checkpoint *slot = &past->nearby[past->nearby_made++ % NEARBY_CHECKPOINTS];
    device_snapshot_free(slot->snapshot);
    *slot = rerun_checkpoint(&past->rerun);
}

static const struct checkpoint *checkpoint_before(struct past *past, uint64_t place)
{
    if (past->revision != history_revision(past->rerun.history)) {
        past->revision = history_revision(past->rerun.history);
        forget_nearby(past);
    }
    const struct checkpoint *best = history_before_instruction(past->rerun.history, place);
    for (const struct checkpoint *each = past->nearby; each < past->nearby + NEARBY_CHECKPOINTS;
         each++) {
        if (each->snapshot != NULL && each->executed <= place && each->executed > best->executed) {
            best = each;
        }
    }
    return best;
}

void past_go_to(struct past *past, uint64_t place)
{
    const struct checkpoint *checkpoint = checkpoint_before(past, place);
    if (past->place > place || past->place <= checkpoint->executed) {
        rerun_begin(&past->rerun, checkpoint);
    }
    for (uint64_t rest = place > twin_executed(past) ? place - twin_executed(past) : 0;
         rest > GROWTH * SHORTEST_STRETCH;) {
        rest /= GROWTH;
        run_to(past, place - rest, NULL);
        add_nearby(past);
    }
    run_to(past, place, NULL);
}

uint64_t past_beginning(const struct past *past)
{
    return history_before_instruction(past->rerun.history, 0)->executed;
}

// --- Searching

// From where the twin is. No edit may lie within the stretch.
static bool search_to(struct past *past, uint64_t end, struct stop_search *search)
{
    stop_search_follow(search, past->rerun.twin);
    bool is_whole = run_to(past, end, search);
    stop_search_settle(search);
    stop_search_follow(search, NULL);
    return is_whole;
}

void past_search_forward(struct past *past, struct stop_search *search)
{
    uint64_t present = device_cpu(past->device)->executed;
    for (uint64_t start = search->start.place;
         start < present && search->found.kind == STOP_NONE;) {
        uint64_t edit = history_next_edit(past->rerun.history, start);
        uint64_t end = edit < present ? edit : present;
        past_go_to(past, start);
        if (!search_to(past, end, search)) {
            search->found = (struct stop){STOP_INTERRUPT, .place = twin_executed(past)};
        }
        start = end;
    }
}

void past_search_backward(struct past *past, struct stop_search *search)
{
    uint64_t end = search->start.place;
    uint64_t length = SHORTEST_STRETCH;
    while (search->found.kind == STOP_NONE && end > past_beginning(past)) {
        uint64_t start = checkpoint_before(past, end - 1)->executed;
        if (end - start > length) {
            start = end - length;
            length *= GROWTH;
            past_go_to(past, start);
            add_nearby(past);
        } else {
            past_go_to(past, start);
        }
        if (!search_to(past, end, search) ||
            (search->found.kind == STOP_NONE && past->is_interrupted(past->context))) {
            search->found = (struct stop){STOP_INTERRUPT, .place = end};
        }
        end = start;
    }
    if (search->found.kind == STOP_NONE) {
        search->found = (struct stop){STOP_BEGINNING, .place = end};
    }
}

// --- The whole

struct past *past_create(const struct device *device, bool (*is_interrupted)(void *context),
                         void *context)
{
    struct past *past = allocate_zeroed(1, sizeof *past);
    past->device = device;
    past->rerun = (struct rerun){history_of(device), .twin = device_create_twin(device)};
    past->place = NOWHERE;
    past->tracer = (struct tracer){.cpu.context = past, .at_stop = at_stop};
    past->is_interrupted = is_interrupted;
    past->context = context;
    device_add_tracer(past->rerun.twin, &past->tracer);
    return past;
}

void past_destroy(struct past *past)
{
    forget_nearby(past);
    device_destroy(past->rerun.twin);
    free(past);
}

struct device *past_twin(const struct past *past)
{
    return past->rerun.twin;
}
