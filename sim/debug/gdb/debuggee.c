#include "debuggee.h"

#include "diagnosis.h"

#define HISTORY_BUDGET ((size_t)384 << 20)

void debuggee_begin(struct debuggee *debuggee, struct device *device,
                    const struct image_symbols *symbols, bool (*is_interrupted)(void *context),
                    void *context)
{
    *debuggee = (struct debuggee){.device = device, .symbols = symbols};
    history_keep(device, HISTORY_BUDGET);
    debuggee->past = past_create(device, is_interrupted, context);
}

void debuggee_end(struct debuggee *debuggee)
{
    stop_search_follow(&debuggee->search, NULL);
    past_destroy(debuggee->past);
    text_free(&debuggee->why);
}

struct device *debuggee_view(const struct debuggee *debuggee)
{
    return debuggee->is_in_past ? past_twin(debuggee->past) : debuggee->device;
}

// --- Edits

bool debuggee_may_edit(struct debuggee *debuggee, struct problem *problem)
{
    debuggee->is_edited |= !debuggee->is_in_past;
    return !debuggee->is_in_past ||
           FAIL(problem, "the past cannot be changed: go forward to the present first");
}

static void note_edits(struct debuggee *debuggee)
{
    if (debuggee->is_edited) {
        history_note_edit(history_of(debuggee->device));
    }
    debuggee->is_edited = false;
}

// --- Stops

// Of the faults since a reset, the device keeps only the first.
static void explain(struct debuggee *debuggee, struct stop stop, const struct device *witness)
{
    const struct incident *incident = device_incidents(witness).latest;
    bool is_kept = incident != NULL &&
                   (stop.kind == STOP_FAULT
                        ? incident->kind == INCIDENT_FAULT && incident->fault.executed >= stop.place
                        : incident->kind == INCIDENT_WATCHDOG);
    text_append(&debuggee->why, "The image has had ");
    if (is_kept) {
        diagnosis_append_incident(&debuggee->why, incident, debuggee->symbols);
    } else {
        text_append(&debuggee->why, stop.kind == STOP_FAULT ? "another fault" : "a watchdog reset");
    }
    text_append(&debuggee->why, ".\n");
}

// `witness` is the device that has just run into the stop.
static void arrive(struct debuggee *debuggee, struct stop stop, const struct device *witness)
{
    stop_search_follow(&debuggee->search, NULL);
    text_truncate(&debuggee->why, 0);
    if (stop.kind == STOP_FAULT || stop.kind == STOP_WATCHDOG) {
        explain(debuggee, stop, witness);
    }
    debuggee->stop = stop;
    debuggee->is_in_past = stop.place < device_cpu(debuggee->device)->executed;
    if (debuggee->is_in_past) {
        past_go_to(debuggee->past, stop.place);
    }
}

void debuggee_halt(struct debuggee *debuggee, enum stop_kind kind)
{
    arrive(debuggee, (struct stop){kind, .place = device_cpu(debuggee->device)->executed},
           debuggee->device);
}

bool debuggee_has_arrived(struct debuggee *debuggee)
{
    struct stop_search *search = &debuggee->search;
    if (search->device == NULL) {
        return false;
    }
    stop_search_settle(search);
    if (search->found.kind != STOP_NONE) {
        arrive(debuggee, search->found, debuggee->device);
    }
    return search->found.kind != STOP_NONE;
}

// --- Moves

bool debuggee_move(struct debuggee *debuggee, struct move move)
{
    struct stop_search *search = &debuggee->search;
    note_edits(debuggee);
    stop_search_begin(search, move, &debuggee->traps, debuggee->stop,
                      device_cpu(debuggee_view(debuggee)));
    if (move.is_backward) {
        past_search_backward(debuggee->past, search);
    } else {
        past_search_forward(debuggee->past, search);
    }
    if (search->found.kind != STOP_NONE) {
        arrive(debuggee, search->found, past_twin(debuggee->past));
        return true;
    }
    if (debuggee->has_ended && debuggee->is_in_past) {
        debuggee_halt(debuggee, move.is_step ? STOP_STEP : STOP_END);
        return true;
    }
    debuggee->is_in_past = false;
    stop_search_follow(search, debuggee->device);
    return false;
}

void debuggee_go_to(struct debuggee *debuggee, uint64_t place)
{
    note_edits(debuggee);
    arrive(debuggee, (struct stop){STOP_STEP, .place = place}, debuggee->device);
}

void debuggee_release(struct debuggee *debuggee)
{
    note_edits(debuggee);
    debuggee_halt(debuggee, STOP_NONE);
    debuggee->traps = (struct traps){0};
}
