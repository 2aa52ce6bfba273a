// The exception model: priorities, entry, return, the escalation of faults, and sleep.
#pragma once

#include "cpu.h"

#define CPU_PRIORITY_MASK 0xF0U // an STM32 has four bits of priority
#define CPU_FIRST_RETURN_CODE 0xF0000000U

#define CPU_CONTROL_UNPRIVILEGED 1U
#define CPU_CONTROL_PROCESS_STACK 2U
#define CPU_CONTROL_FPU_IN_USE 4U
#define CPU_SCR_SLEEP_ON_EXIT (1U << 1)
#define CPU_SCR_EVENT_ON_PEND (1U << 4)
#define CPU_CCR_THREAD_FROM_ANY_LEVEL (1U << 0)
#define CPU_CCR_TRAP_UNALIGNED (1U << 3)
#define CPU_CCR_TRAP_DIVISION (1U << 4)
#define CPU_CCR_ALIGN_FRAMES (1U << 9)
#define CPU_CFSR_ADDRESS_VALID (1U << 15)
#define CPU_HFSR_VECTOR_TABLE (1U << 1)
#define CPU_HFSR_FORCED (1U << 30)
#define CPU_HFSR_DEBUG_EVENT (1U << 31)

void cpu_exceptions_reset(struct cpu *cpu, uint32_t vector_table);

static inline bool cpu_is_privileged(const struct cpu *cpu)
{
    return cpu->system.exception != CPU_THREAD_MODE ||
           !(cpu->system.control & CPU_CONTROL_UNPRIVILEGED);
}

// Withdraws the request for an exception.
void cpu_unpend(struct cpu *cpu, uint32_t exception);

// Requests an exception that cannot wait. If it cannot be taken now it becomes a hard fault, and
// if that cannot either, the CPU locks up.
void cpu_demand(struct cpu *cpu, uint32_t exception);

// Raises a fault that concerns data or a frame at this address.
void cpu_raise_at(struct cpu *cpu, enum cpu_fault fault, uint32_t address, bool writes);

// Only records a fault, and tells the observer.
void cpu_record_fault(struct cpu *cpu, enum cpu_fault fault, uint32_t address, bool writes);

// True if the exception would be taken at once.
bool cpu_would_take(const struct cpu *cpu, uint32_t exception);

// The most urgent exception that is pending and enabled, or 0.
uint32_t cpu_most_urgent(const struct cpu_system *system);

// Enters that exception's handler if its priority allows. True if anything happened.
bool cpu_take_exception(struct cpu *cpu);

void cpu_return_from_exception(struct cpu *cpu, uint32_t code);

// Sleeps, unless an exception is waiting that would end the sleep.
void cpu_sleep(struct cpu *cpu);

// Where the main or the process stack pointer is kept at present.
uint32_t *cpu_stack_pointer(struct cpu *cpu, bool process);
void cpu_select_stack(struct cpu *cpu, bool process);
