// The Cortex-M4's registers as GDB numbers them, in the order of the target description.
#pragma once

#include "cpu.h"
#include "text_buffer.h"

#define GDB_REGISTER_COUNT 40
#define GDB_REGISTER_MOST_BYTES 8

// The document target.xml.
void gdb_registers_describe(struct text_buffer *xml);

// The bytes are in the chip's order.
size_t gdb_register_size(uint32_t number);
void gdb_register_read(const struct cpu *cpu, uint32_t number, uint8_t *bytes);

// Bits that the register does not have are dropped, and so is the exception's number in xpsr.
void gdb_register_write(struct cpu *cpu, uint32_t number, const uint8_t *bytes);
