// Multiplying and dividing, the DSP extension's halfword forms included.
#include "cpu_alu.h"
#include "cpu_exceptions.h"
#include "cpu_execute.h"

static int64_t half(uint32_t value, uint32_t top)
{
    return alu_signed(value >> (top != 0 ? 16 : 0), 16);
}

// The signed product that the operation forms from n and m.
static int64_t product(const struct cpu *cpu, const struct instruction *instruction)
{
    uint32_t n = cpu->r[instruction->n];
    uint32_t m = cpu->r[instruction->m];
    uint32_t choice = instruction->immediate;
    switch (instruction->operation) {
    case OP_SMLAXY:
    case OP_SMLALXY:
        return half(n, choice & 2) * half(m, choice & 1);
    case OP_SMLAWY:
        return (int32_t)n * half(m, choice) >> 16;
    case OP_SMLAD:
    case OP_SMLALD:
        return half(n, 0) * half(m, choice) + half(n, 1) * half(m, choice ^ 1);
    case OP_SMLSD:
    case OP_SMLSLD:
        return half(n, 0) * half(m, choice) - half(n, 1) * half(m, choice ^ 1);
    default:
        return (int64_t)(int32_t)n * (int32_t)m;
    }
}

static uint64_t long_result(const struct cpu *cpu, const struct instruction *instruction)
{
    uint64_t high = cpu->r[instruction->d];
    uint64_t low = cpu->r[instruction->a];
    uint64_t unsigned_product = (uint64_t)cpu->r[instruction->n] * cpu->r[instruction->m];
    switch (instruction->operation) {
    case OP_UMULL:
        return unsigned_product;
    case OP_UMLAL:
        return unsigned_product + (high << 32 | low);
    case OP_UMAAL:
        return unsigned_product + high + low;
    case OP_SMULL:
        return (uint64_t)product(cpu, instruction);
    default:
        return (uint64_t)product(cpu, instruction) + (high << 32 | low);
    }
}

static uint32_t top_word(const struct cpu *cpu, const struct instruction *instruction)
{
    uint64_t rounding = (uint64_t)instruction->immediate << 31;
    uint64_t addend = (uint64_t)cpu->r[instruction->a] << 32 | rounding;
    uint64_t term = (uint64_t)product(cpu, instruction);
    return (uint32_t)((instruction->operation == OP_SMMLA ? addend + term : addend - term) >> 32);
}

static uint32_t accumulate(struct cpu *cpu, const struct instruction *instruction)
{
    int64_t sum = product(cpu, instruction) + (int32_t)cpu->r[instruction->a];
    cpu->flags.saturated |= sum < INT32_MIN || sum > INT32_MAX;
    return (uint32_t)sum;
}

static void divide(struct cpu *cpu, const struct instruction *instruction)
{
    uint32_t n = cpu->r[instruction->n];
    uint32_t m = cpu->r[instruction->m];
    if (m == 0 && (cpu->system.ccr & CPU_CCR_TRAP_DIVISION)) {
        cpu_abandon(cpu, instruction, CPU_FAULT_DIVIDE_BY_ZERO);
    } else if (m == 0) {
        cpu->r[instruction->d] = 0;
    } else if (instruction->operation == OP_UDIV) {
        cpu->r[instruction->d] = n / m;
    } else {
        // In 64 bits, where INT32_MIN / -1 does not trap on the host.
        cpu->r[instruction->d] = (uint32_t)((int64_t)(int32_t)n / (int32_t)m);
    }
}

void cpu_execute_multiply(struct cpu *cpu, const struct instruction *instruction)
{
    uint32_t *d = &cpu->r[instruction->d];
    switch (instruction->operation) {
    case OP_MLA:
        *d = alu_multiply(cpu, instruction);
        break;
    case OP_MLS:
        *d = cpu->r[instruction->a] - cpu->r[instruction->n] * cpu->r[instruction->m];
        break;
    case OP_SDIV:
    case OP_UDIV:
        divide(cpu, instruction);
        break;
    case OP_SMLAXY:
    case OP_SMLAWY:
    case OP_SMLAD:
    case OP_SMLSD:
        *d = accumulate(cpu, instruction);
        break;
    case OP_SMMLA:
    case OP_SMMLS:
        *d = top_word(cpu, instruction);
        break;
    default: {
        uint64_t result = long_result(cpu, instruction);
        cpu->r[instruction->a] = (uint32_t)result;
        *d = (uint32_t)(result >> 32);
    }
    }
}
