// What a decoded instruction reads and changes, for those who reason about code without running it.
#pragma once

#include "cpu.h"
#include "cpu_instruction.h"

// N and Z are always set together.
enum flag_set {
    FLAGS_NZ = 1 << 0,
    FLAGS_C = 1 << 1,
    FLAGS_V = 1 << 2,
    FLAGS_ALL = FLAGS_NZ | FLAGS_C | FLAGS_V,
};

struct access_shape {
    uint32_t bytes;     // 0 if it makes no access
    uint32_t alignment; // without which it faults, unless CCR asks for more
    bool writes;
    bool is_indexed; // m goes into the address, which is otherwise n + offset
    uint32_t offset;
    uint32_t base_advance; // what is added to n in the end
};

// These hold for data processing, multiplication, plain loads and stores, branches and the FPU.
// Sets of registers have a bit for each.
uint32_t effects_registers_read(const struct instruction *instruction);
uint32_t effects_registers_written(const struct instruction *instruction);
unsigned effects_flags_read(const struct instruction *instruction); // its condition aside
unsigned effects_flags_written(const struct instruction *instruction);
unsigned effects_flags_of_condition(enum condition condition);
struct access_shape effects_access(const struct instruction *instruction);

// The lowest address of an access that is about to be made at `pc`.
uint32_t effects_address(const struct cpu *cpu, const struct instruction *instruction);

static inline bool effects_branches_directly(const struct instruction *instruction)
{
    return instruction->operation >= OP_B && instruction->operation <= OP_CBNZ;
}

static inline bool effects_branches(const struct instruction *instruction)
{
    return (effects_registers_written(instruction) >> CPU_PC & 1) != 0;
}
