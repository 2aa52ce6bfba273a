// Whose numbers the FPU holds: access rights, the FPU's part of an exception frame, lazy stacking.
#pragma once

#include "cpu.h"

#define CPU_FPU_FRAME_WORDS 18 // s0 to s15, FPSCR and a gap

#define CPU_FPCCR_LAZY_PENDING (1U << 0)
#define CPU_FPCCR_LAZY (1U << 30)
#define CPU_FPCCR_AUTOMATIC (1U << 31)
#define CPU_FPCCR_WRITABLE 0xC000017BU

bool cpu_fpu_is_enabled(const struct cpu *cpu);

// True if an instruction of the FPU would neither fault for want of rights nor change the context.
bool cpu_fpu_is_claimed(const struct cpu *cpu);

// Precedes every instruction of the FPU. False if the registers whose saving was put off could not
// be saved.
bool cpu_fpu_claim(struct cpu *cpu);

// The FPU's part of the frame is at `address`. False for a bus fault.
bool cpu_fpu_push(struct cpu *cpu, uint32_t address);
bool cpu_fpu_pop(struct cpu *cpu, uint32_t address);
