// The functions that the slots of a block run. The common forms of instructions each have their
// own, which handles the plain case only. Anything else, such as a peripheral's register or a
// fault, goes to the general executor before any state has changed.
#pragma once

#include "cpu_blocks.h"

// The best function for an instruction. Unless that is OP_B, it ignores the condition.
slot_function *cpu_fast_path(const struct instruction *instruction);

// The function that skips the next slot unless the condition holds.
slot_function *cpu_fast_guard(enum condition condition);

// Goes on at the address in the immediate.
void cpu_fast_jump(struct cpu *cpu, struct slot *slot);
