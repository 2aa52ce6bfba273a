// Pre-decoded code, which is where the interpreter's speed comes from.
//
// A block is a straight run of instructions, decoded once into slots. It is entered at any slot
// outside an IT block, and left by any taken branch. Each slot holds a function that does the
// instruction's work and then calls the next slot's function; compilers turn that last call into a
// jump. Where they do not, the stack stays small since a chain of blocks is cut after
// CHAIN_INSTRUCTIONS.
//
// Inside a block, `pc` and `it_state` are not kept up, and `executed` is what it would have been at
// the block's top. Whatever leaves the block brings them up to date.
#pragma once

#include "cpu.h"
#include "cpu_instruction.h"

#define BLOCK_SLOT_COUNT (UINT16_MAX + 1)
#define NO_SLOT 0 // slot 0 is not used

struct slot;
typedef void slot_function(struct cpu *cpu, struct slot *slot);

struct slot {
    slot_function *run;
    struct instruction instruction;
    uint16_t link;  // the slot that a direct branch goes to, once that is known
    uint8_t before; // the block's instructions that earlier slots account for
    uint8_t after;  // those and this slot's
};

struct cpu_blocks {
    uint32_t start, size; // of the code in which blocks may start
    uint16_t *entries;    // for each halfword of that, the slot at which to enter
    uint32_t used;
    struct slot slots[BLOCK_SLOT_COUNT];
};

// Forgets all blocks. New ones come from this range.
void cpu_blocks_cover(struct cpu_blocks *blocks, uint32_t start, uint32_t size);

// Runs blocks from `pc`, at least one instruction and never beyond `limit`. False if the next
// instruction cannot be run from a block.
bool cpu_blocks_run(struct cpu *cpu);

void cpu_blocks_forget(struct cpu_blocks *blocks);

static inline uint16_t cpu_slot_at(const struct cpu_blocks *blocks, uint32_t address)
{
    uint32_t offset = address - blocks->start;
    return offset < blocks->size ? blocks->entries[offset / 2] : NO_SLOT;
}

// `executed` is up to date, and `pc` would be the slot's address.
static inline void cpu_enter_slot(struct cpu *cpu, uint16_t index)
{
    struct slot *slot = &cpu->blocks->slots[index];
    cpu->executed -= slot->before;
    slot->run(cpu, slot);
}
