// Looks for the place where a debugger's move ends, as a tracer of a device that runs forward.
//
// A place is an instruction's number, and means the moment before it. A watchpoint, a fault or a
// watchdog reset is an event, which happens between two places. It is reported at the one that the
// move reaches first. That is what GDB expects of an ARM: it then steps over the access by itself.
#pragma once

#include "device_chip.h"
#include "traps.h"

enum stop_kind {
    STOP_NONE,
    STOP_STEP,
    STOP_BREAKPOINT,
    STOP_WATCHPOINT, // the three events, of which a later one here outranks an earlier
    STOP_FAULT,
    STOP_WATCHDOG,
    STOP_INTERRUPT,
    STOP_BEGINNING, // of the history
    STOP_END,       // of the run
};

struct stop {
    enum stop_kind kind;
    uint64_t place;
    bool lies_behind;       // an event was met going backward
    struct trap watchpoint; // for STOP_WATCHPOINT
    enum cpu_fault fault;   // for STOP_FAULT
};

// A step is one instruction. It passes over the interrupt handlers that come in between.
struct move {
    bool is_step, is_backward;
};

struct stop_search {
    struct tracer tracer;
    struct stop found; // going forward the first, at which the CPU is stopped; backward the last

    struct device *device; // NULL while it follows none
    const struct traps *traps;
    struct move move;
    struct stop start; // why the debugger was stopped, and where
    uint32_t start_pc;
    uint32_t depth;     // of interrupts, at the start
    uint64_t own_place; // of the instruction that a step forward executes, once that is known
    struct stop event;  // until its place is known
};

// The traps stay the caller's. `cpu` is as the debugger sees it at the start.
void stop_search_begin(struct stop_search *search, struct move move, const struct traps *traps,
                       struct stop start, const struct cpu *cpu);

// Moves the search on to this device, or with NULL to none.
void stop_search_follow(struct stop_search *search, struct device *device);

// Finds the place of an event. It must be called when the device has stopped or ceased to run.
void stop_search_settle(struct stop_search *search);
