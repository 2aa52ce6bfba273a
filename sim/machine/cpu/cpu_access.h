// The CPU's way to memory: mapped regions directly, all else through the bus.
#pragma once

#include "cpu_alu.h"

#include <stddef.h>

#define CPU_OFFSET_MASK ((UINT32_C(1) << CPU_REGION_BITS) - 1)

// The host's copy of `size` bytes, or NULL unless they are all in mapped memory.
ALWAYS_INLINE const uint8_t *cpu_readable(const struct cpu *cpu, uint32_t address, uint32_t size)
{
    const struct cpu_region *region = &cpu->regions[address >> CPU_REGION_BITS];
    uint32_t offset = address & CPU_OFFSET_MASK;
    return offset + size <= region->readable ? region->bytes + offset : NULL;
}

ALWAYS_INLINE uint8_t *cpu_writable(const struct cpu *cpu, uint32_t address, uint32_t size)
{
    const struct cpu_region *region = &cpu->regions[address >> CPU_REGION_BITS];
    uint32_t offset = address & CPU_OFFSET_MASK;
    return offset + size <= region->writable ? region->bytes + offset : NULL;
}

// Little-endian on any host. Compilers turn these into one load or store.
ALWAYS_INLINE uint32_t cpu_get_bytes(const uint8_t *bytes, uint32_t size)
{
    if (size == 4) {
        return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
               (uint32_t)bytes[3] << 24;
    }
    return size == 2 ? bytes[0] | (uint32_t)bytes[1] << 8 : bytes[0];
}

ALWAYS_INLINE void cpu_put_bytes(uint8_t *bytes, uint32_t size, uint32_t value)
{
    bytes[0] = (uint8_t)value;
    if (size >= 2) {
        bytes[1] = (uint8_t)(value >> 8);
    }
    if (size == 4) {
        bytes[2] = (uint8_t)(value >> 16);
        bytes[3] = (uint8_t)(value >> 24);
    }
}

// How many bytes a load or store of one register moves.
ALWAYS_INLINE uint32_t cpu_access_size(enum operation operation)
{
    switch (operation) {
    case OP_LDRB:
    case OP_LDRSB:
    case OP_STRB:
    case OP_LDREXB:
    case OP_STREXB:
        return 1;
    case OP_LDRH:
    case OP_LDRSH:
    case OP_STRH:
    case OP_LDREXH:
    case OP_STREXH:
        return 2;
    default:
        return 4;
    }
}

// What such a load puts into the register.
ALWAYS_INLINE uint32_t cpu_extend_loaded(enum operation operation, uint32_t value)
{
    bool is_signed = operation == OP_LDRSB || operation == OP_LDRSH;
    return is_signed ? (uint32_t)alu_signed(value, 8 * cpu_access_size(operation)) : value;
}

// For the functions below.
void cpu_report_access(struct cpu *cpu, struct cpu_range access, uint32_t value, bool writes);
bool cpu_read_each_word(struct cpu *cpu, uint32_t address, uint32_t *words, uint32_t count);
bool cpu_write_each_word(struct cpu *cpu, uint32_t address, const uint32_t *words, uint32_t count);

// --- These are false if nothing answers there. They raise no fault.

ALWAYS_INLINE bool cpu_read(struct cpu *cpu, uint32_t address, uint32_t size, uint32_t *value)
{
    const uint8_t *bytes = cpu_readable(cpu, address, size);
    if (bytes != NULL) {
        *value = cpu_get_bytes(bytes, size);
    } else {
        cpu_polling_note_read(cpu, address);
        if (!cpu->bus.read(cpu->bus.context, address, size, value)) {
            return false;
        }
    }
    if (cpu->observer.after_access != NULL) {
        cpu_report_access(cpu, (struct cpu_range){address, size}, *value, false);
    }
    return true;
}

ALWAYS_INLINE bool cpu_write(struct cpu *cpu, uint32_t address, uint32_t size, uint32_t value)
{
    uint8_t *bytes = cpu_writable(cpu, address, size);
    value = alu_unsigned(value, 8 * size);
    if (bytes != NULL) {
        cpu_put_bytes(bytes, size, value);
    } else {
        cpu->polling.address = 0; // the next read is no repetition
        if (!cpu->bus.write(cpu->bus.context, address, size, value)) {
            return false;
        }
    }
    if (cpu->observer.after_access != NULL) {
        cpu_report_access(cpu, (struct cpu_range){address, size}, value, true);
    }
    return true;
}

ALWAYS_INLINE bool cpu_read_words(struct cpu *cpu, uint32_t address, uint32_t *words,
                                  uint32_t count)
{
    const uint8_t *bytes = cpu_readable(cpu, address, 4 * count);
    if (bytes == NULL || cpu->observer.after_access != NULL) {
        return cpu_read_each_word(cpu, address, words, count);
    }
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        words[i] = cpu_get_bytes(bytes + 4 * i, 4);
    }
    return true;
}

ALWAYS_INLINE bool cpu_write_words(struct cpu *cpu, uint32_t address, const uint32_t *words,
                                   uint32_t count)
{
    uint8_t *bytes = cpu_writable(cpu, address, 4 * count);
    if (bytes == NULL || cpu->observer.after_access != NULL) {
        return cpu_write_each_word(cpu, address, words, count);
    }
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        cpu_put_bytes(bytes + 4 * i, 4, words[i]);
    }
    return true;
}

bool cpu_fetch(const struct cpu *cpu, uint32_t address, uint32_t *opcode);

// True in the parts of the address space that the architecture keeps for devices.
bool cpu_never_executes(uint32_t address);
