// A device under a debugger: at its present, or seen at an earlier place of its run.
//
// The past is shown by a twin, so going back and forth changes nothing in the run. A move that gets
// beyond the present is left to the device's own driver, which runs it on as if nothing had
// happened.
#pragma once

#include "image_symbols.h"
#include "past.h"

struct debuggee {
    struct device *device;
    const struct image_symbols *symbols;
    struct traps traps;
    struct stop stop;       // the latest
    struct text_buffer why; // that stop in words, if GDB has none for it
    bool has_ended;         // the device will not run on

    struct past *past;
    struct stop_search search;
    bool is_in_past;
    bool is_edited; // and the history has not been told yet
};

// The device must not have run yet. The struct must stay where it is. `is_interrupted` is as for
// past_create.
void debuggee_begin(struct debuggee *debuggee, struct device *device,
                    const struct image_symbols *symbols, bool (*is_interrupted)(void *context),
                    void *context);
void debuggee_end(struct debuggee *debuggee);

// What the debugger sees: the device or its twin.
struct device *debuggee_view(const struct debuggee *debuggee);

// To be called before changing registers or memory. The past cannot be changed.
bool debuggee_may_edit(struct debuggee *debuggee, struct problem *problem);

// True if the move has ended, at `stop`. Otherwise the device must run on.
bool debuggee_move(struct debuggee *debuggee, struct move move);

// Whenever the device's CPU has stopped. True if that ends the move.
bool debuggee_has_arrived(struct debuggee *debuggee);

// Ends any move at the present.
void debuggee_halt(struct debuggee *debuggee, enum stop_kind kind);

// The place must lie between the history's beginning and the present.
void debuggee_go_to(struct debuggee *debuggee, uint64_t place);

// Drops the traps, and lets the device run on from its present with no stop.
void debuggee_release(struct debuggee *debuggee);
