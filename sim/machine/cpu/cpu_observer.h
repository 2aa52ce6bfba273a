// What a debugger, a profiler or a coverage tool sees of the CPU. Observing changes no result, and
// a hook that is NULL costs nothing. A hook may read the CPU and its memory, and call cpu_stop().
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct cpu;

struct cpu_range {
    uint32_t start, size;
};

struct cpu_observer {
    void *context;

    // Before the instruction at `pc`, with any exception that was due already entered. After
    // cpu_stop() the instruction is not executed, and the next cpu_run() calls the hook again.
    // With `breakpoints`, it is called at those addresses only, and the rest runs at full speed.
    void (*before_instruction)(void *context, struct cpu *cpu);
    const uint32_t *breakpoints;
    size_t breakpoint_count;
    bool breakpoints_are_sorted; // as a long list must be, to be fast

    // After a read or write by an instruction or of an exception's frame. `instruction_address`
    // tells whose it is, and `executed` does not count that yet. With `watched`, it is called only
    // for accesses that touch those ranges, which is much faster.
    void (*after_access)(void *context, struct cpu *cpu, struct cpu_range access, uint32_t value,
                         bool writes);
    const struct cpu_range *watched;
    size_t watched_count;

    // At every fault, with the registers of the faulting instruction. After cpu_stop() the run ends
    // before the handler is entered.
    void (*at_fault)(void *context, struct cpu *cpu);

    // After a handler has been entered, and after the return from one.
    void (*after_exception)(void *context, struct cpu *cpu, bool entered);

    // At BKPT 0xAB, with the request in r0 and r1; it leaves the answer in r0. This one does change
    // a result: without it, that instruction is a hard fault, as on a chip with no debugger.
    void (*semihost)(void *context, struct cpu *cpu);

    // Unless 0, a run stops when `executed` gets here, at no cost in speed. One that starts here
    // goes on.
    uint64_t stop_at;
};

// Replaces the observer; NULL removes it. The caller keeps the arrays, and calls this again after
// changing them. A hook may call it.
void cpu_observe(struct cpu *cpu, const struct cpu_observer *observer);

// An address that was once a breakpoint stays slow. This ends that, at the cost of translating all
// code again. A hook may call it.
void cpu_forget_old_breakpoints(struct cpu *cpu);

// Ends cpu_run() as soon as no instruction is half done, and sets `stopped` until the next one.
void cpu_stop(struct cpu *cpu);

// --- For the CPU's own use

bool cpu_observes_instruction(const struct cpu_observer *observer, uint32_t address);
bool cpu_observes_access(const struct cpu_observer *observer, struct cpu_range access);
