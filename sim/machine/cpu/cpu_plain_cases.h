// The plain cases of the instructions that do not branch, for the fast paths to specialise.
// Each returns true if it has done the instruction, and otherwise has changed nothing.
#pragma once

#include "cpu_access.h"
#include "cpu_execute.h"

ALWAYS_INLINE bool plain_data(struct cpu *cpu, const struct instruction *instruction,
                              enum operation operation, enum operand operand, bool sets_flags)
{
    uint32_t result = alu_compute(cpu, operation, cpu->r[instruction->n],
                                  alu_operand(cpu, instruction, operand), sets_flags);
    if (!alu_only_compares(operation)) {
        cpu->r[instruction->d] = result;
    }
    return true;
}

// For an operation from OP_LSL to OP_UXTAB16 that writes only d. OP_MOVT stands for the rest of
// its family, and so does OP_SSAT.
ALWAYS_INLINE bool plain_result(struct cpu *cpu, const struct instruction *instruction,
                                enum operation operation)
{
    uint32_t n = cpu->r[instruction->n];
    uint32_t result = 0;
    if (operation <= OP_ROR) {
        result = alu_shift_by_register(cpu, instruction, operation);
    } else if (operation == OP_MOVT) {
        result = cpu_compute_bits(cpu, instruction);
    } else if (operation == OP_UBFX) {
        result = alu_unsigned(n >> instruction->amount, instruction->immediate + 1);
    } else if (operation <= OP_UXTAH) {
        result = alu_extend(cpu, instruction, operation);
    } else if (operation == OP_MLA) {
        result = alu_multiply(cpu, instruction);
    } else {
        result = cpu_compute_packed(cpu, instruction);
    }
    cpu->r[instruction->d] = result;
    return true;
}

// Moves registers d and, for two words, a. False unless that is all in mapped memory.
ALWAYS_INLINE bool plain_move(struct cpu *cpu, const struct instruction *instruction,
                              enum operation operation, uint32_t address)
{
    uint32_t size = cpu_access_size(operation);
    bool two = operation == OP_LDRD || operation == OP_STRD;
    if (operation <= OP_LDRSB || operation == OP_LDRD) {
        const uint8_t *bytes = cpu_readable(cpu, address, two ? 2 * size : size);
        if (bytes != NULL) {
            cpu->r[instruction->d] = cpu_extend_loaded(operation, cpu_get_bytes(bytes, size));
            if (two) {
                cpu->r[instruction->a] = cpu_get_bytes(bytes + size, size);
            }
        }
        return bytes != NULL;
    }
    uint8_t *bytes = cpu_writable(cpu, address, two ? 2 * size : size);
    if (bytes != NULL) {
        cpu_put_bytes(bytes, size, cpu->r[instruction->d]);
        if (two) {
            cpu_put_bytes(bytes + size, size, cpu->r[instruction->a]);
        }
    }
    return bytes != NULL;
}

ALWAYS_INLINE bool plain_transfer(struct cpu *cpu, const struct instruction *instruction,
                                  enum operation operation, enum operand operand,
                                  enum indexing indexing)
{
    uint32_t base = cpu->r[instruction->n];
    uint32_t indexed = base + alu_operand(cpu, instruction, operand).value;
    uint32_t address = indexing == INDEX_AFTER ? base : indexed;
    if (address % cpu_access_size(operation) != 0 ||
        !plain_move(cpu, instruction, operation, address)) {
        return false;
    }
    if (indexing != INDEX_OFFSET) {
        cpu->r[instruction->n] = indexed;
    }
    return true;
}

ALWAYS_INLINE bool plain_store_list(struct cpu *cpu, const struct instruction *instruction,
                                    bool descends)
{
    uint32_t size = instruction->amount;
    uint32_t lowest = cpu->r[instruction->n] - (descends ? size : 0);
    uint8_t *bytes = cpu_writable(cpu, lowest, size);
    if (bytes == NULL || lowest % 4 != 0) {
        return false;
    }
    for (uint32_t list = instruction->immediate; list != 0; list &= list - 1, bytes += 4) {
        cpu_put_bytes(bytes, 4, cpu->r[__builtin_ctz(list)]);
    }
    if (instruction->indexing != INDEX_OFFSET) {
        cpu->r[instruction->n] = descends ? lowest : lowest + size;
    }
    return true;
}
