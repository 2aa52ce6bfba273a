// Skips the turns of a loop that only waits: for a counter, a ready bit, or a variable that an
// interrupt sets. No result changes.
//
// One turn is executed under watch. If it leaves memory and its own inputs as they were, the next
// turn will do the same, unless a counter has changed the outcome of a comparison by then. That
// cannot happen before the counter has moved by the least distance that was seen to any such
// change. The turns up to there are only counted, but for the last, which renews the registers.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct cpu;

// When to look for such a loop. None of this is state.
struct cpu_polling {
    uint64_t due;      // a value of `executed`
    uint32_t interval; // in instructions; it grows while nothing is found
    // The latest read from the bus, and how often it was repeated with no other access between.
    uint32_t instruction_address, address;
    uint32_t repeats;
};

void cpu_polling_note_read(struct cpu *cpu, uint32_t address);

// Executes at least one instruction, unless the observer stops the run, and sets `due` anew.
void cpu_polling_skip(struct cpu *cpu);
