// The general executor: any instruction, with all its faults and side effects.
#pragma once

#include "cpu.h"
#include "cpu_instruction.h"

// Tells the observer, fetches and decodes. NULL if the observer has stopped the run, or if there is
// no instruction at `pc`, which has then raised a fault and counted as one.
const struct instruction *cpu_prepare_step(struct cpu *cpu);

// Executes and counts one instruction, and moves `pc` and the IT state on unless it faults.
void cpu_execute(struct cpu *cpu, const struct instruction *instruction);

// Does both of those.
void cpu_step(struct cpu *cpu);

// A shorter way than cpu_execute() for the instructions with which most peripherals are used.
bool cpu_moves_one_word(const struct instruction *instruction);
void cpu_execute_word(struct cpu *cpu, const struct instruction *instruction);

// One function for each family of operations. While they run, `pc` is the next address already.
uint32_t cpu_compute_bits(const struct cpu *cpu, const struct instruction *instruction);
uint32_t cpu_compute_packed(struct cpu *cpu, const struct instruction *instruction);
void cpu_execute_multiply(struct cpu *cpu, const struct instruction *instruction);
void cpu_execute_memory(struct cpu *cpu, const struct instruction *instruction);
void cpu_execute_system(struct cpu *cpu, const struct instruction *instruction);
void cpu_execute_float(struct cpu *cpu, const struct instruction *instruction);

// Abandons the instruction and raises the fault at its address.
void cpu_abandon(struct cpu *cpu, const struct instruction *instruction, enum cpu_fault fault);
void cpu_abandon_access(struct cpu *cpu, const struct instruction *instruction,
                        enum cpu_fault fault, uint32_t address, bool writes);

// An instruction's accesses. If one fails, the instruction is abandoned, and a load gives 0.
uint32_t cpu_load(struct cpu *cpu, const struct instruction *instruction, uint32_t address,
                  uint32_t size);
void cpu_store(struct cpu *cpu, const struct instruction *instruction, uint32_t address,
               uint32_t size, uint32_t value);

// A branch whose target holds the Thumb bit, or asks for the return from an exception.
void cpu_branch_exchange(struct cpu *cpu, uint32_t target);
