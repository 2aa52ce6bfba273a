// The chip's registers and memories at one moment: what a backtrace is made from.
#pragma once

#include "cpu.h"
#include "memory_map.h"

// It points at the memories, which may be a running chip's or copies.
struct core {
    uint32_t r[CPU_PC + 1];
    uint32_t xpsr, control;
    uint32_t other_sp; // the stack pointer that is not in use
    struct cpu_region flash, sram, ccm;
};

// A core with its own copy of the RAM. It must stay where it is.
struct core_dump {
    struct core core;
    uint8_t sram[CHIP_SRAM_BYTES], ccm[CHIP_CCM_BYTES];
};

// Between two instructions.
struct core core_of(const struct cpu *cpu);

// In the hook at_fault: as it was before the faulting instruction.
struct core core_at_fault(const struct cpu *cpu);

void core_dump_make(struct core_dump *dump, const struct core *core);

// `size` is 1, 2 or 4. False outside flash and RAM.
bool core_read(const struct core *core, uint32_t address, uint32_t size, uint32_t *value);

// The number of the exception that is being handled, or CPU_THREAD_MODE.
uint32_t core_exception(const struct core *core);

bool core_uses_process_stack(const struct core *core);

// Where the main stack starts after a reset.
uint32_t core_top_of_main_stack(const struct core *core);
