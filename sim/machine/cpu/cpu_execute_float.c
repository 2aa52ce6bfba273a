// The instructions of the floating-point unit, FPv4-SP.
#include "cpu_execute.h"
#include "cpu_float.h"
#include "cpu_fpu_context.h"

#include <string.h>

// Each multiplies n by m and adds d, with these signs.
static const struct {
    bool fused;
    uint32_t product_sign, addend_sign;
} accumulations[OP_VFNMS - OP_VMLA + 1] = {
    [OP_VMLS - OP_VMLA] = {false, FLOAT_SIGN, 0},
    [OP_VNMLA - OP_VMLA] = {false, FLOAT_SIGN, FLOAT_SIGN},
    [OP_VNMLS - OP_VMLA] = {false, 0, FLOAT_SIGN},
    [OP_VFMA - OP_VMLA] = {true, 0, 0},
    [OP_VFMS - OP_VMLA] = {true, FLOAT_SIGN, 0},
    [OP_VFNMA - OP_VMLA] = {true, FLOAT_SIGN, FLOAT_SIGN},
    [OP_VFNMS - OP_VMLA] = {true, 0, FLOAT_SIGN},
};

static uint32_t accumulate(enum operation operation, uint32_t d, uint32_t n, uint32_t m,
                           uint32_t *fpscr)
{
    uint32_t addend = d ^ accumulations[operation - OP_VMLA].addend_sign;
    uint32_t sign = accumulations[operation - OP_VMLA].product_sign;
    if (accumulations[operation - OP_VMLA].fused) {
        return float_multiply_add(addend, n ^ sign, m, fpscr);
    }
    uint32_t product = float_multiply(n, m, fpscr);
    return float_add(addend, product ^ sign, fpscr);
}

// The immediate's bits are: unsigned, 32 bits rather than 16. The amount is the whole bits.
static struct fixed_format fixed_format_of(const struct instruction *instruction)
{
    uint32_t bits = instruction->immediate & 1 ? 32 : 16;
    return (struct fixed_format){!(instruction->immediate & 2), bits, bits - instruction->amount};
}

static uint32_t convert(const struct instruction *instruction, uint32_t d, uint32_t m,
                        uint32_t *fpscr)
{
    struct fixed_format integer = {instruction->immediate != 0, 32, 0};
    uint32_t half_shift = 16 * instruction->immediate;
    switch (instruction->operation) {
    case OP_VCVT_FROM_HALF:
        return float_from_half(m >> half_shift & UINT16_MAX, fpscr);
    case OP_VCVT_TO_HALF:
        return (d & ~(0xFFFFU << half_shift)) | float_to_half(m, fpscr) << half_shift;
    case OP_VCVT_FROM_INTEGER:
        return float_from_fixed(m, integer, float_rounding_of(*fpscr), fpscr);
    case OP_VCVT_TO_INTEGER:
        return float_to_fixed(m, integer, ROUND_TO_ZERO, fpscr);
    case OP_VCVTR:
        return float_to_fixed(m, integer, float_rounding_of(*fpscr), fpscr);
    case OP_VCVT_FROM_FIXED:
        return float_from_fixed(d, fixed_format_of(instruction), ROUND_TO_NEAREST, fpscr);
    default:
        return float_to_fixed(d, fixed_format_of(instruction), ROUND_TO_ZERO, fpscr);
    }
}

static uint32_t result_of(struct cpu_fpu *fpu, const struct instruction *instruction)
{
    enum operation operation = instruction->operation;
    uint32_t d = fpu->s[instruction->sd];
    uint32_t n = fpu->s[instruction->sn];
    uint32_t m = fpu->s[instruction->sm];
    switch (operation) {
    case OP_VADD:
        return float_add(n, m, &fpu->fpscr);
    case OP_VSUB:
        return float_subtract(n, m, &fpu->fpscr);
    case OP_VMUL:
        return float_multiply(n, m, &fpu->fpscr);
    case OP_VNMUL:
        return float_multiply(n, m, &fpu->fpscr) ^ FLOAT_SIGN;
    case OP_VDIV:
        return float_divide(n, m, &fpu->fpscr);
    case OP_VSQRT:
        return float_square_root(m, &fpu->fpscr);
    case OP_VMOV:
        return m;
    case OP_VMOV_IMMEDIATE:
        return instruction->immediate;
    case OP_VABS:
        return m & ~FLOAT_SIGN;
    case OP_VNEG:
        return m ^ FLOAT_SIGN;
    default:
        return operation <= OP_VFNMS ? accumulate(operation, d, n, m, &fpu->fpscr)
                                     : convert(instruction, d, m, &fpu->fpscr);
    }
}

// An operation from OP_VMLA to OP_VCMP_ZERO, once the FPU is claimed.
static void compute(struct cpu_fpu *fpu, const struct instruction *instruction)
{
    if (instruction->operation < OP_VCMP) {
        fpu->s[instruction->sd] = result_of(fpu, instruction);
    } else {
        uint32_t other = instruction->operation == OP_VCMP ? fpu->s[instruction->sm] : 0;
        float_compare(fpu->s[instruction->sd], other, instruction->immediate != 0, &fpu->fpscr);
    }
}

static void move(struct cpu *cpu, const struct instruction *instruction)
{
    uint32_t *s = &cpu->fpu.s[instruction->sd];
    bool two = instruction->a != CPU_ZERO;
    if (instruction->operation == OP_VMOV_TO_CORE) {
        cpu->r[instruction->d] = s[0];
        if (two) {
            cpu->r[instruction->a] = s[1];
        }
    } else if (instruction->operation == OP_VMOV_FROM_CORE) {
        s[0] = cpu->r[instruction->d];
        if (two) {
            s[1] = cpu->r[instruction->a];
        }
    } else if (instruction->operation == OP_VMSR) {
        cpu->fpu.fpscr = cpu->r[instruction->d] & FPSCR_WRITABLE;
    } else if (instruction->operation == OP_VMRS) {
        cpu->r[instruction->d] = cpu->fpu.fpscr;
    } else {
        cpu_set_xpsr(cpu, (cpu_xpsr(cpu) & ~FPSCR_CONDITION) | (cpu->fpu.fpscr & FPSCR_CONDITION));
    }
}

static void transfer(struct cpu *cpu, const struct instruction *instruction)
{
    uint32_t base = cpu->r[instruction->n];
    uint32_t indexed = base + instruction->immediate;
    uint32_t address = instruction->indexing == INDEX_AFTER ? base : indexed;
    uint32_t *s = &cpu->fpu.s[instruction->sd];
    uint32_t values[CPU_FLOAT_REGISTER_COUNT];
    memcpy(values, s, instruction->amount);
    for (uint32_t i = 0; i < instruction->amount / 4; i++) {
        if (instruction->operation == OP_VLDM) {
            values[i] = cpu_load(cpu, instruction, address + 4 * i, 4);
        } else {
            cpu_store(cpu, instruction, address + 4 * i, 4, values[i]);
        }
    }
    if (cpu->faulted) {
        return;
    }
    memcpy(s, values, instruction->amount);
    if (instruction->indexing != INDEX_OFFSET) {
        cpu->r[instruction->n] = indexed;
    }
}

void cpu_execute_float(struct cpu *cpu, const struct instruction *instruction)
{
    if (!cpu_fpu_is_enabled(cpu)) {
        cpu_abandon(cpu, instruction, CPU_FAULT_NO_COPROCESSOR);
    } else if (!cpu_fpu_claim(cpu)) {
        cpu_abandon_access(cpu, instruction, CPU_FAULT_LAZY_STACKING, cpu->fpu.fpcar, true);
    } else if (instruction->operation <= OP_VCMP_ZERO) {
        compute(&cpu->fpu, instruction);
    } else if (instruction->operation < OP_VLDM) {
        move(cpu, instruction);
    } else {
        transfer(cpu, instruction);
    }
}
