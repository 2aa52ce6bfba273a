// A debugger's breakpoints and watchpoints. Start with zeros.
#pragma once

#include "cpu_observer.h"

#define MOST_BREAKPOINTS 1024
#define MOST_WATCHPOINTS 64

// In the order of GDB's numbers.
enum trap_kind {
    TRAP_BREAK,
    TRAP_HARDWARE_BREAK, // the same here
    TRAP_WRITE,
    TRAP_READ,
    TRAP_ACCESS,
    TRAP_KIND_COUNT
};

struct trap {
    enum trap_kind kind;
    struct cpu_range range; // a breakpoint's size does not count
};

struct traps {
    uint32_t breakpoints[MOST_BREAKPOINTS];
    size_t breakpoint_count;
    struct cpu_range watched[MOST_WATCHPOINTS];
    enum trap_kind watch_kinds[MOST_WATCHPOINTS];
    size_t watched_count;
};

// False if there is no room. One that is added twice must be removed twice.
bool traps_add(struct traps *traps, struct trap trap);
void traps_remove(struct traps *traps, struct trap trap);

bool traps_break_at(const struct traps *traps, uint32_t address);

// Whether the access springs a watchpoint. `sprung` gets its kind and the first byte touched.
bool traps_watch(const struct traps *traps, struct cpu_range access, bool writes,
                 struct trap *sprung);
