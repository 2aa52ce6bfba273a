// The shifter, the adder and the flags. The general executor calls these with an instruction's
// fields, and the fast paths with constants, for which the compiler keeps just the one case.
#pragma once

#include "cpu.h"
#include "cpu_instruction.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

// For a rare case, so that its caller does not pay for its registers and its stack each time.
#define NEVER_INLINE static __attribute__((noinline))

// The shifter's output.
struct shifted {
    uint32_t value;
    bool carry;
};

// The low `width` bits, 1 to 32, as an unsigned and as a signed number.
ALWAYS_INLINE uint32_t alu_unsigned(uint32_t value, uint32_t width)
{
    return value & UINT32_MAX >> (32 - width);
}

ALWAYS_INLINE int32_t alu_signed(uint32_t value, uint32_t width)
{
    return (int32_t)(value << (32 - width)) >> (32 - width);
}

ALWAYS_INLINE uint32_t alu_rotate(uint32_t value, uint32_t amount)
{
    return value >> (amount & 31) | value << ((0 - amount) & 31);
}

// `amount` is 1 to 63. Working in 64 bits keeps the last bit that is shifted out.
ALWAYS_INLINE struct shifted alu_shift(enum operand type, uint32_t value, uint32_t amount)
{
    if (type == OPERAND_LSL) {
        uint64_t wide = (uint64_t)value << amount;
        return (struct shifted){(uint32_t)wide, (wide >> 32 & 1) != 0};
    }
    if (type == OPERAND_ROR) {
        uint32_t rotated = alu_rotate(value, amount);
        return (struct shifted){rotated, rotated >> 31 != 0};
    }
    int64_t wide = type == OPERAND_ASR ? (int64_t)(int32_t)value : (int64_t)value;
    return (struct shifted){(uint32_t)(wide >> amount), (wide >> (amount - 1) & 1) != 0};
}

ALWAYS_INLINE struct shifted
alu_operand(const struct cpu *cpu, const struct instruction *instruction, enum operand operand)
{
    uint32_t m = cpu->r[instruction->m];
    switch (operand) {
    case OPERAND_IMMEDIATE:
        return (struct shifted){instruction->immediate, cpu->flags.carry};
    case OPERAND_ROTATED_IMMEDIATE:
        return (struct shifted){instruction->immediate, instruction->immediate >> 31 != 0};
    case OPERAND_REGISTER:
        return (struct shifted){m, cpu->flags.carry};
    case OPERAND_RRX:
        return (struct shifted){(uint32_t)cpu->flags.carry << 31 | m >> 1, (m & 1) != 0};
    default:
        return alu_shift(operand, m, instruction->amount);
    }
}

ALWAYS_INLINE void alu_describe(struct cpu_flags *flags, uint32_t result)
{
    flags->sign = result;
    flags->nonzero = result;
}

ALWAYS_INLINE uint32_t alu_logical(struct cpu *cpu, uint32_t result, bool carry, bool sets_flags)
{
    if (sets_flags) {
        alu_describe(&cpu->flags, result);
        cpu->flags.carry = carry;
    }
    return result;
}

ALWAYS_INLINE uint32_t alu_add(struct cpu *cpu, uint32_t x, uint32_t y, bool carry, bool sets_flags)
{
    uint64_t sum = (uint64_t)x + y + carry;
    uint32_t result = (uint32_t)sum;
    if (sets_flags) {
        alu_describe(&cpu->flags, result);
        cpu->flags.carry = sum >> 32 != 0;
        cpu->flags.overflow = ((x ^ result) & (y ^ result)) >> 31 != 0;
    }
    return result;
}

// The result of an operation from OP_AND to OP_CMN.
ALWAYS_INLINE uint32_t alu_compute(struct cpu *cpu, enum operation operation, uint32_t n,
                                   struct shifted operand, bool sets_flags)
{
    switch (operation) {
    case OP_AND:
    case OP_TST:
        return alu_logical(cpu, n & operand.value, operand.carry, sets_flags);
    case OP_BIC:
        return alu_logical(cpu, n & ~operand.value, operand.carry, sets_flags);
    case OP_ORR:
        return alu_logical(cpu, n | operand.value, operand.carry, sets_flags);
    case OP_ORN:
        return alu_logical(cpu, n | ~operand.value, operand.carry, sets_flags);
    case OP_EOR:
    case OP_TEQ:
        return alu_logical(cpu, n ^ operand.value, operand.carry, sets_flags);
    case OP_MOV:
        return alu_logical(cpu, operand.value, operand.carry, sets_flags);
    case OP_MVN:
        return alu_logical(cpu, ~operand.value, operand.carry, sets_flags);
    case OP_ADD:
    case OP_CMN:
        return alu_add(cpu, n, operand.value, false, sets_flags);
    case OP_ADC:
        return alu_add(cpu, n, operand.value, cpu->flags.carry, sets_flags);
    case OP_SBC:
        return alu_add(cpu, n, ~operand.value, cpu->flags.carry, sets_flags);
    case OP_RSB:
        return alu_add(cpu, ~n, operand.value, true, sets_flags);
    default:
        return alu_add(cpu, n, ~operand.value, true, sets_flags);
    }
}

ALWAYS_INLINE bool alu_only_compares(enum operation operation)
{
    return operation >= OP_TST && operation <= OP_CMN;
}

// The result of an operation from OP_LSL to OP_ROR.
ALWAYS_INLINE uint32_t alu_shift_by_register(struct cpu *cpu, const struct instruction *instruction,
                                             enum operation operation)
{
    enum operand type = (enum operand)(OPERAND_LSL + (operation - OP_LSL));
    uint32_t amount = cpu->r[instruction->m] & 0xFF;
    struct shifted result = {cpu->r[instruction->n], cpu->flags.carry};
    if (amount != 0) {
        result = alu_shift(type, result.value, type == OPERAND_ROR || amount < 63 ? amount : 63);
    }
    return alu_logical(cpu, result.value, result.carry, instruction->sets_flags);
}

// The result of an operation from OP_SXTAB to OP_UXTAH.
ALWAYS_INLINE uint32_t alu_extend(const struct cpu *cpu, const struct instruction *instruction,
                                  enum operation operation)
{
    uint32_t value = alu_rotate(cpu->r[instruction->m], instruction->amount);
    uint32_t width = operation == OP_SXTAB || operation == OP_UXTAB ? 8 : 16;
    bool is_signed = operation == OP_SXTAB || operation == OP_SXTAH;
    return cpu->r[instruction->n] +
           (is_signed ? (uint32_t)alu_signed(value, width) : alu_unsigned(value, width));
}

ALWAYS_INLINE uint32_t alu_multiply(struct cpu *cpu, const struct instruction *instruction)
{
    uint32_t result = cpu->r[instruction->a] + cpu->r[instruction->n] * cpu->r[instruction->m];
    return alu_logical(cpu, result, cpu->flags.carry, instruction->sets_flags);
}

// Conditions come in pairs: the odd one is the opposite of the even one.
ALWAYS_INLINE bool alu_holds(const struct cpu_flags *flags, enum condition condition)
{
    bool opposite = (condition & 1) != 0;
    bool negative = flags->sign >> 31 != 0;
    switch (condition & ~1U) {
    case CONDITION_EQ:
        return (flags->nonzero == 0) != opposite;
    case CONDITION_CS:
        return flags->carry != opposite;
    case CONDITION_MI:
        return negative != opposite;
    case CONDITION_VS:
        return flags->overflow != opposite;
    case CONDITION_HI:
        return (flags->carry && flags->nonzero != 0) != opposite;
    case CONDITION_GE:
        return (negative == flags->overflow) != opposite;
    case CONDITION_GT:
        return (negative == flags->overflow && flags->nonzero != 0) != opposite;
    default:
        return true;
    }
}
