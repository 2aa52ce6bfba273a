#include "history.h"

#include "allocation.h"
#include "device_internal.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

// Checkpoints are spaced by the host's processor time, since code that works the peripherals takes
// several times as long as code that computes. Where they lie changes no result.
#define LEAST_EFFORT_BETWEEN_CHECKPOINTS (CLOCKS_PER_SEC / 100)
#define LONGEST_STEP (25 * MILLISECOND)

struct logged_input {
    int64_t time;
    struct board_input input;
};

struct history {
    struct device *device;
    struct device_observer observer;
    uint32_t revision;

    struct logged_input *inputs;
    size_t input_count, input_capacity;

    struct checkpoint *checkpoints; // at least one
    size_t count, capacity;
    size_t bytes, budget;
};

// Without power nothing runs, and days pass in one step.
static int64_t end_of_step(const struct device *device, int64_t until)
{
    bool may_run = device->board.powered || device->board.supply.source != POWER_OFF;
    return may_run ? time_earlier(until, device->board.now + LONGEST_STEP) : until;
}

// --- Checkpoints

static struct checkpoint without_snapshot(const struct device *device, size_t inputs)
{
    return (struct checkpoint){NULL, device->chip.cpu->executed, device->board.now,
                               .inputs = inputs, .effort = device->chip.effort};
}

static struct checkpoint *latest(const struct history *history)
{
    return &history->checkpoints[history->count - 1];
}

static void drop(struct history *history, size_t index)
{
    struct checkpoint *checkpoint = &history->checkpoints[index];
    history->bytes -= device_snapshot_bytes(checkpoint->snapshot);
    device_snapshot_free(checkpoint->snapshot);
    history->count--;
    memmove(checkpoint, checkpoint + 1, (history->count - index) * sizeof *checkpoint);
}

// The one whose neighbours are nearest to each other. If all follow edits, the oldest has to go.
static size_t least_needed(const struct history *history)
{
    size_t best = 0;
    uint64_t smallest_gap = UINT64_MAX;
    for (size_t i = 1; i + 1 < history->count; i++) {
        const struct checkpoint *each = &history->checkpoints[i];
        uint64_t gap = each[1].effort - each[-1].effort;
        if (gap < smallest_gap && !each->follows_edit) {
            smallest_gap = gap;
            best = i;
        }
    }
    return best;
}

static void add_checkpoint(struct history *history, bool follows_edit)
{
    struct checkpoint checkpoint = without_snapshot(history->device, history->input_count);
    checkpoint.snapshot = device_snapshot_take(
        history->device, history->count > 0 ? latest(history)->snapshot : NULL);
    checkpoint.follows_edit = follows_edit;
    history->bytes += device_snapshot_bytes(checkpoint.snapshot);
    history->checkpoints = allocate_room(history->checkpoints, &history->capacity,
                                         history->count + 1, sizeof checkpoint);
    history->checkpoints[history->count++] = checkpoint;
    while (history->bytes > history->budget && history->count > 2) {
        drop(history, least_needed(history));
    }
}

// --- Following the device

static void log_input(void *context, const struct device *device, const struct board_input *input)
{
    struct history *history = context;
    history->inputs = allocate_room(history->inputs, &history->input_capacity,
                                    history->input_count + 1, sizeof *history->inputs);
    history->inputs[history->input_count++] = (struct logged_input){device->board.now, *input};
}

static bool pace(void *context, const struct device *device, int64_t *until)
{
    struct history *history = context;
    if (device->chip.effort - latest(history)->effort >= LEAST_EFFORT_BETWEEN_CHECKPOINTS) {
        add_checkpoint(history, false);
    }
    *until = end_of_step(device, *until);
    return true;
}

struct history *history_keep(struct device *device, size_t budget_bytes)
{
    struct history *history = device->chip.history;
    if (history == NULL) {
        history = device->chip.history = allocate_zeroed(1, sizeof *history);
        history->device = device;
        history->observer =
            (struct device_observer){history, .before_input = log_input, .pace = pace};
        device_add_observer(device, &history->observer);
        add_checkpoint(history, false);
    }
    history->budget = budget_bytes > history->budget ? budget_bytes : history->budget;
    return history;
}

void history_destroy(struct history *history)
{
    if (history == NULL) {
        return;
    }
    for (size_t i = 0; i < history->count; i++) {
        device_snapshot_free(history->checkpoints[i].snapshot);
    }
    free(history->checkpoints);
    free(history->inputs);
    free(history);
}

// --- Looking up

struct history *history_of(const struct device *device)
{
    return device->chip.history;
}

size_t history_bytes(const struct history *history)
{
    return history->bytes;
}

const struct checkpoint *history_before_instruction(const struct history *history, uint64_t number)
{
    const struct checkpoint *each = latest(history);
    while (each > history->checkpoints && each->executed > number) {
        each--;
    }
    return each;
}

const struct checkpoint *history_before_input(const struct history *history, size_t number)
{
    const struct checkpoint *each = latest(history);
    while (each > history->checkpoints && each->inputs > number) {
        each--;
    }
    return each;
}

// --- Edits

void history_note_edit(struct history *history)
{
    history->revision++;
    add_checkpoint(history, true);
    const struct checkpoint *added = latest(history);
    if (added[-1].executed == added->executed && added[-1].time == added->time) {
        drop(history, history->count - 2);
    }
}

uint64_t history_next_edit(const struct history *history, uint64_t executed)
{
    for (const struct checkpoint *each = history->checkpoints; each <= latest(history); each++) {
        if (each->follows_edit && each->executed > executed) {
            return each->executed;
        }
    }
    return UINT64_MAX;
}

uint32_t history_revision(const struct history *history)
{
    return history->revision;
}

// --- Reruns

void rerun_begin(struct rerun *rerun, const struct checkpoint *checkpoint)
{
    device_snapshot_restore(rerun->twin, checkpoint->snapshot);
    rerun->inputs = checkpoint->inputs;
}

static bool has_reached(const struct device *twin, int64_t time)
{
    return !twin->unfinished && twin->board.now >= time;
}

bool rerun_step(struct rerun *rerun)
{
    const struct history *history = rerun->history;
    struct device *twin = rerun->twin;
    bool has_input = rerun->inputs < history->input_count;
    int64_t until = has_input ? history->inputs[rerun->inputs].time : history->device->board.now;
    if (!has_reached(twin, until)) {
        return device_step(twin, end_of_step(twin, until));
    }
    if (has_input) {
        device_apply(twin, &history->inputs[rerun->inputs++].input);
    }
    return has_input;
}

bool rerun_to_input(struct rerun *rerun, size_t number)
{
    int64_t time = rerun->history->inputs[number].time;
    bool running = true;
    while (running && (rerun->inputs < number || !has_reached(rerun->twin, time))) {
        running = rerun_step(rerun);
    }
    return running;
}

struct checkpoint rerun_checkpoint(const struct rerun *rerun)
{
    struct checkpoint checkpoint = without_snapshot(rerun->twin, rerun->inputs);
    checkpoint.snapshot = device_snapshot_take(rerun->twin, NULL);
    return checkpoint;
}

void history_go_back(struct history *history, const struct rerun *rerun)
{
    struct checkpoint then = rerun_checkpoint(rerun);
    device_snapshot_restore(history->device, then.snapshot);
    device_snapshot_free(then.snapshot);
    while (history->count > 1 &&
           (latest(history)->inputs > then.inputs || latest(history)->time > then.time)) {
        drop(history, history->count - 1);
    }
    history->input_count = then.inputs;
    history->revision++;
}
