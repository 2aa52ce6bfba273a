// The registers of the interrupt controller and the system control block, for the chip to put on
// its bus. Addresses are word-aligned. Registers of absent units read 0 and ignore writes.
#pragma once

#include "cpu.h"

uint32_t cpu_system_read(const struct cpu *cpu, uint32_t address);
void cpu_system_write(struct cpu *cpu, uint32_t address, uint32_t value);
