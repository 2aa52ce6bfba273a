#include "cpu_effects.h"

#include "cpu_access.h"

#define REAL_REGISTERS 0xFFFFU

static bool is_within(enum operation operation, enum operation first, enum operation last)
{
    return operation >= first && operation <= last;
}

static bool has_two_results(enum operation operation)
{
    return is_within(operation, OP_SMULL, OP_UMAAL) ||
           is_within(operation, OP_SMLALXY, OP_SMLSLD) || operation == OP_LDRD ||
           operation == OP_VMOV_TO_CORE;
}

static bool only_reads_d(enum operation operation)
{
    return is_within(operation, OP_STR, OP_STRB) || operation == OP_STRD ||
           operation == OP_VMOV_FROM_CORE || operation == OP_VMSR;
}

uint32_t effects_registers_read(const struct instruction *instruction)
{
    enum operation operation = instruction->operation;
    bool accumulates =
        is_within(operation, OP_SMLAL, OP_UMAAL) || is_within(operation, OP_SMLALXY, OP_SMLSLD);
    uint32_t read = 1U << instruction->n | 1U << instruction->m;
    if (accumulates || !has_two_results(operation)) {
        read |= 1U << instruction->a;
    }
    if (accumulates || only_reads_d(operation) || operation == OP_MOVT || operation == OP_BFI) {
        read |= 1U << instruction->d;
    }
    if (operation == OP_STM || operation == OP_STMDB) {
        read |= instruction->immediate;
    }
    return read & REAL_REGISTERS;
}

uint32_t effects_registers_written(const struct instruction *instruction)
{
    enum operation operation = instruction->operation;
    uint32_t written = only_reads_d(operation) ? 0 : 1U << instruction->d;
    written |= has_two_results(operation) ? 1U << instruction->a : 0;
    written |= instruction->indexing != INDEX_OFFSET ? 1U << instruction->n : 0;
    written |= operation == OP_LDM || operation == OP_LDMDB ? instruction->immediate : 0;
    written |= operation == OP_BL || operation == OP_BLX ? 1U << CPU_LR : 0;
    written |= is_within(operation, OP_B, OP_TBH) ? 1U << CPU_PC : 0;
    return written & REAL_REGISTERS;
}

unsigned effects_flags_read(const struct instruction *instruction)
{
    enum operation operation = instruction->operation;
    bool may_keep_carry = is_within(operation, OP_LSL, OP_ROR) && instruction->sets_flags;
    bool takes_carry =
        operation == OP_ADC || operation == OP_SBC || instruction->operand == OPERAND_RRX;
    return may_keep_carry || takes_carry ? FLAGS_C : 0;
}

unsigned effects_flags_written(const struct instruction *instruction)
{
    enum operation operation = instruction->operation;
    if (!instruction->sets_flags) {
        return operation == OP_VMRS_FLAGS ? FLAGS_ALL : 0;
    }
    if (is_within(operation, OP_ADD, OP_RSB) || operation == OP_CMP || operation == OP_CMN) {
        return FLAGS_ALL;
    }
    bool shifts =
        is_within(operation, OP_LSL, OP_ROR) ||
        (instruction->operand != OPERAND_REGISTER && instruction->operand != OPERAND_IMMEDIATE);
    return shifts ? FLAGS_NZ | FLAGS_C : FLAGS_NZ;
}

unsigned effects_flags_of_condition(enum condition condition)
{
    static const uint8_t by_pair[] = {
        [CONDITION_EQ / 2] = FLAGS_NZ,           [CONDITION_CS / 2] = FLAGS_C,
        [CONDITION_MI / 2] = FLAGS_NZ,           [CONDITION_VS / 2] = FLAGS_V,
        [CONDITION_HI / 2] = FLAGS_NZ | FLAGS_C, [CONDITION_GE / 2] = FLAGS_NZ | FLAGS_V,
        [CONDITION_GT / 2] = FLAGS_NZ | FLAGS_V, [CONDITION_ALWAYS / 2] = 0,
    };
    return by_pair[condition / 2];
}

struct access_shape effects_access(const struct instruction *instruction)
{
    enum operation operation = instruction->operation;
    struct access_shape shape = {
        .alignment = 4,
        .writes = only_reads_d(operation) || operation == OP_VSTM,
        .is_indexed = instruction->m != CPU_ZERO,
        .offset = instruction->indexing == INDEX_AFTER ? 0 : instruction->immediate,
        .base_advance = instruction->immediate,
    };
    if (is_within(operation, OP_LDR, OP_STRB)) {
        shape.bytes = cpu_access_size(operation);
        shape.alignment = 1;
    } else if (operation == OP_LDRD || operation == OP_STRD) {
        shape.bytes = 8;
    } else if (is_within(operation, OP_LDM, OP_STMDB)) {
        bool descends = operation == OP_LDMDB || operation == OP_STMDB;
        shape.bytes = instruction->amount;
        shape.writes = operation >= OP_STM;
        shape.offset = descends ? 0 - shape.bytes : 0;
        shape.base_advance = descends ? shape.offset : shape.bytes;
    } else if (operation == OP_VLDM || operation == OP_VSTM) {
        shape.bytes = instruction->amount;
    } else if (operation == OP_TBB || operation == OP_TBH) {
        shape.bytes = operation == OP_TBH ? 2 : 1;
        shape.alignment = 1;
    }
    if (instruction->indexing == INDEX_OFFSET) {
        shape.base_advance = 0;
    }
    return shape;
}

uint32_t effects_address(const struct cpu *cpu, const struct instruction *instruction)
{
    uint32_t base = instruction->n == CPU_PC ? instruction->address + 4 : cpu->r[instruction->n];
    if (instruction->m == CPU_ZERO) {
        return base + effects_access(instruction).offset;
    }
    uint32_t shift = instruction->operation == OP_TBH ? 1 : instruction->amount;
    return base + (cpu->r[instruction->m] << shift);
}
