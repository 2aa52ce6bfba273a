// Bit fields, counting, reversing and extending.
#include "cpu_alu.h"
#include "cpu_execute.h"

static uint32_t swap_in_halves(uint32_t value)
{
    return (value & 0x00FF00FF) << 8 | (value >> 8 & 0x00FF00FF);
}

static uint32_t reverse_bits(uint32_t value)
{
    value = (value & 0x55555555) << 1 | (value >> 1 & 0x55555555);
    value = (value & 0x33333333) << 2 | (value >> 2 & 0x33333333);
    value = (value & 0x0F0F0F0F) << 4 | (value >> 4 & 0x0F0F0F0F);
    return alu_rotate(swap_in_halves(value), 16);
}

static uint32_t insert_field(uint32_t into, uint32_t value, uint32_t lowest, uint32_t highest)
{
    uint32_t mask = alu_unsigned(UINT32_MAX, highest - lowest + 1) << lowest;
    return (into & ~mask) | (value << lowest & mask);
}

uint32_t cpu_compute_bits(const struct cpu *cpu, const struct instruction *instruction)
{
    uint32_t d = cpu->r[instruction->d];
    uint32_t n = cpu->r[instruction->n];
    uint32_t m = cpu->r[instruction->m];
    switch (instruction->operation) {
    case OP_MOVT:
        return instruction->immediate << 16 | (d & 0xFFFF);
    case OP_BFI:
        return insert_field(d, n, instruction->amount, instruction->immediate);
    case OP_SBFX:
        return (uint32_t)alu_signed(n >> instruction->amount, instruction->immediate + 1);
    case OP_UBFX:
        return alu_unsigned(n >> instruction->amount, instruction->immediate + 1);
    case OP_CLZ:
        return m == 0 ? 32 : (uint32_t)__builtin_clz(m);
    case OP_RBIT:
        return reverse_bits(m);
    case OP_REV:
        return alu_rotate(swap_in_halves(m), 16);
    case OP_REV16:
        return swap_in_halves(m);
    case OP_REVSH:
        return (uint32_t)alu_signed(swap_in_halves(m), 16);
    default:
        return alu_extend(cpu, instruction, instruction->operation);
    }
}
