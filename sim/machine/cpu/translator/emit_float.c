// The FPU. The host does the arithmetic where its result is sure to be the chip's and no flag of
// FPSCR changes: rounding to the nearest, with the inexact flag set already, and away from the ends
// of the range. All else is the interpreter's.
#include "emit.h"

#include "cpu_float.h"

#define EXPONENT_SHIFT 24 // once the sign has been shifted out
#define LARGEST_EXPONENT 254U
#define SMALLEST_SAFE_EXPONENT 2U // a result with 1 may have been rounded up to that
#define BITS_BEYOND_SINGLE 29     // in a double's fraction

#define FPSCR_LESS 0x80000000U
#define FPSCR_EQUAL 0x60000000U
#define FPSCR_GREATER 0x20000000U

static void require(struct emitter *emitter, enum fpu_readiness readiness)
{
    if (emitter->fpu_readiness < readiness) {
        x86_compare_byte(emitter->code, IN_FRAME(exchange.fpu_readiness), (uint8_t)readiness);
        emit_give_up_if(emitter, X86_BELOW);
        emitter->fpu_readiness =
            step_is_conditional(emitter->step) ? emitter->fpu_readiness : readiness;
    }
}

// From here on, RCX points at the FPU.
static void point_at_fpu(struct emitter *emitter)
{
    x86_move_pointer(emitter->code, RCX, &emitter->survey->cpu->fpu);
}

static struct x86_operand single(uint32_t number)
{
    return x86_memory(RCX, offsetof(struct cpu_fpu, s) + 4 * (size_t)number);
}

static struct x86_operand fpscr(void)
{
    return x86_memory(RCX, offsetof(struct cpu_fpu, fpscr));
}

// --- Arithmetic, in XMM0

static void load(struct emitter *emitter, enum x86_register to, uint32_t number, bool negates)
{
    struct x86_operand value = single(number);
    if (negates) {
        x86_move(emitter->code, x86_register(RAX), value);
        value = x86_register(RAX);
        x86_arithmetic(emitter->code, X86_XOR, value, x86_constant(FLOAT_SIGN));
    }
    x86_emit(emitter->code, X86_MOVD_TO_XMM, to, value);
}

static void check_exponent(struct emitter *emitter, uint32_t smallest)
{
    struct x86_code *code = emitter->code;
    x86_emit(code, X86_MOVD_FROM_XMM, XMM0, x86_register(RAX));
    x86_emit(code, X86_LEA, RAX, x86_indexed(RAX, RAX, 0, 0 - (smallest << EXPONENT_SHIFT)));
    x86_arithmetic(code, X86_CMP, x86_register(RAX),
                   x86_constant((LARGEST_EXPONENT + 1 - smallest) << EXPONENT_SHIFT));
    emit_give_up_if(emitter, X86_NOT_BELOW);
}

// A sum that is tiny is exact, so it raises no flag.
static void apply(struct emitter *emitter, unsigned opcode, struct x86_operand operand)
{
    x86_emit(emitter->code, opcode, XMM0, operand);
    bool adds = opcode == X86_ADDSS || opcode == X86_SUBSS;
    check_exponent(emitter, adds ? 0 : SMALLEST_SAFE_EXPONENT);
}

// The product is exact as a double. Rounding the sum twice can go wrong only if the first rounding
// ends half way between two singles.
static void fuse(struct emitter *emitter, bool negates_addend)
{
    const struct instruction *instruction = &emitter->step->instruction;
    struct x86_code *code = emitter->code;
    x86_emit(code, X86_CVTSS2SD, XMM0, x86_register(XMM0));
    load(emitter, XMM1, instruction->sm, false);
    x86_emit(code, X86_CVTSS2SD, XMM1, x86_register(XMM1));
    x86_emit(code, X86_MULSD, XMM0, x86_register(XMM1));
    load(emitter, XMM1, instruction->sd, negates_addend);
    x86_emit(code, X86_CVTSS2SD, XMM1, x86_register(XMM1));
    x86_emit(code, X86_ADDSD, XMM0, x86_register(XMM1));
    x86_emit(code, X86_MOVD_FROM_XMM, XMM0, x86_register(RAX));
    x86_shift(code, X86_SHL, RAX, 32 - BITS_BEYOND_SINGLE);
    x86_arithmetic(code, X86_CMP, x86_register(RAX), x86_constant(1U << 31));
    emit_give_up_if(emitter, X86_EQUAL);
    apply(emitter, X86_CVTSD2SS, x86_register(XMM0));
}

static void accumulate(struct emitter *emitter)
{
    const struct instruction *instruction = &emitter->step->instruction;
    uint32_t form = (instruction->operation - OP_VMLA) % 4U; // MLA, MLS, NMLA, NMLS
    load(emitter, XMM0, instruction->sn, form == 1 || form == 2);
    if (instruction->operation >= OP_VFMA) {
        fuse(emitter, form >= 2);
    } else {
        apply(emitter, X86_MULSS, single(instruction->sm));
        apply(emitter, form >= 2 ? X86_SUBSS : X86_ADDSS, single(instruction->sd));
    }
}

static void calculate(struct emitter *emitter)
{
    static const uint16_t opcodes[] = {X86_ADDSS, X86_SUBSS, X86_MULSS,
                                       X86_MULSS, X86_DIVSS, X86_SQRTSS};
    const struct instruction *instruction = &emitter->step->instruction;
    enum operation operation = instruction->operation;
    if (operation <= OP_VFNMS) {
        accumulate(emitter);
    } else if (operation == OP_VCVT_FROM_INTEGER) {
        x86_emit(emitter->code, instruction->immediate != 0 ? X86_LOAD_S32 : X86_LOAD, RAX,
                 single(instruction->sm));
        x86_emit(emitter->code, X86_XORPS, XMM0, x86_register(XMM0));
        x86_emit(emitter->code, X86_CVTSI2SS | X86_WIDE, XMM0, x86_register(RAX));
    } else {
        load(emitter, XMM0, instruction->sn, operation == OP_VNMUL);
        apply(emitter, opcodes[operation - OP_VADD], single(instruction->sm));
    }
    x86_emit(emitter->code, X86_MOVD_FROM_XMM, XMM0, single(instruction->sd));
}

// What does not fit becomes 0x80000000 on the host. The interpreter has that, and for want of a
// sign the upper half of the range.
static void convert_to_integer(struct emitter *emitter)
{
    const struct instruction *instruction = &emitter->step->instruction;
    x86_emit(emitter->code, X86_CVTTSS2SI, RAX, single(instruction->sm));
    x86_arithmetic(emitter->code, X86_CMP, x86_register(RAX), x86_constant(1U << 31));
    emit_give_up_if(emitter, instruction->immediate != 0 ? X86_EQUAL : X86_NOT_BELOW);
    x86_move(emitter->code, single(instruction->sd), x86_register(RAX));
}

static void choose(struct emitter *emitter, enum x86_condition condition, uint32_t value)
{
    x86_move(emitter->code, IN_FRAME(spare), x86_constant(value));
    x86_emit(emitter->code, X86_CMOV + condition, RAX, IN_FRAME(spare));
}

static void compare(struct emitter *emitter)
{
    const struct instruction *instruction = &emitter->step->instruction;
    struct x86_code *code = emitter->code;
    load(emitter, XMM0, instruction->sd, false);
    if (instruction->operation == OP_VCMP) {
        load(emitter, XMM1, instruction->sm, false);
    } else {
        x86_emit(code, X86_XORPS, XMM1, x86_register(XMM1));
    }
    x86_emit(code, X86_UCOMISS, XMM0, x86_register(XMM1));
    emit_give_up_if(emitter, X86_PARITY);
    x86_move(code, x86_register(RAX), x86_constant(FPSCR_GREATER));
    choose(emitter, X86_EQUAL, FPSCR_EQUAL);
    choose(emitter, X86_BELOW, FPSCR_LESS);
    x86_arithmetic(code, X86_AND, fpscr(), x86_constant(~FPSCR_CONDITION));
    x86_arithmetic(code, X86_OR, fpscr(), x86_register(RAX));
}

// --- Moves

// Flipping Z leaves N and Z of a value that describes both, unless both are set.
static void move_flags(struct emitter *emitter)
{
    struct x86_code *code = emitter->code;
    struct x86_operand flags = x86_register(RAX);
    x86_move(code, flags, fpscr());
    x86_arithmetic(code, X86_CMP, flags, x86_constant(3U << 30));
    emit_give_up_if(emitter, X86_NOT_BELOW);
    x86_test_bit(code, flags, 29);
    x86_set(code, X86_BELOW, IN_FRAME(carry));
    x86_test_bit(code, flags, 28);
    x86_set(code, X86_BELOW, IN_FRAME(overflow));
    x86_arithmetic(code, X86_AND, flags, x86_constant(3U << 30));
    x86_arithmetic(code, X86_XOR, flags, x86_constant(1U << 30));
    x86_move(code, IN_FRAME(result), flags);
    lazy_forget(&emitter->lazy, FLAGS_ALL);
}

static void copy(struct emitter *emitter, struct x86_operand to, struct x86_operand from)
{
    x86_move(emitter->code, to, x86_register(emit_in_register(emitter, from, RAX)));
}

static void move(struct emitter *emitter)
{
    const struct instruction *instruction = &emitter->step->instruction;
    enum operation operation = instruction->operation;
    struct x86_operand value = x86_register(RAX);
    x86_move(emitter->code, value,
             operation == OP_VMOV_IMMEDIATE ? x86_constant(instruction->immediate)
                                            : single(instruction->sm));
    if (operation == OP_VABS) {
        x86_arithmetic(emitter->code, X86_AND, value, x86_constant(~FLOAT_SIGN));
    } else if (operation == OP_VNEG) {
        x86_arithmetic(emitter->code, X86_XOR, value, x86_constant(FLOAT_SIGN));
    }
    x86_move(emitter->code, single(instruction->sd), value);
}

static void move_with_core(struct emitter *emitter)
{
    const struct instruction *instruction = &emitter->step->instruction;
    const uint8_t numbers[] = {instruction->d, instruction->a};
    for (uint32_t i = 0; i < 2 && numbers[i] != CPU_ZERO; i++) {
        if (instruction->operation == OP_VMOV_TO_CORE) {
            copy(emitter, frame_home(numbers[i]), single(instruction->sd + i));
        } else {
            copy(emitter, single(instruction->sd + i), frame_home(numbers[i]));
        }
    }
}

static void transfer(struct emitter *emitter)
{
    const struct instruction *instruction = &emitter->step->instruction;
    bool loads = instruction->operation == OP_VLDM;
    struct x86_operand place = emit_access(emitter);
    point_at_fpu(emitter);
    for (uint32_t i = 0; i < instruction->amount / 4U; i++, place.value += 4) {
        struct x86_operand number = single(instruction->sd + i);
        x86_emit(emitter->code, X86_MOVD_TO_XMM, XMM0, loads ? place : number);
        x86_emit(emitter->code, X86_MOVD_FROM_XMM, XMM0, loads ? number : place);
    }
    emit_write_back(emitter);
}

void emit_float(struct emitter *emitter)
{
    enum operation operation = emitter->step->instruction.operation;
    bool moves = operation >= OP_VMOV && operation <= OP_VNEG;
    require(emitter, moves || operation >= OP_VMOV_TO_CORE ? FPU_CLAIMED : FPU_PLAIN);
    if (operation >= OP_VLDM) {
        transfer(emitter);
        return;
    }
    point_at_fpu(emitter);
    if (moves) {
        move(emitter);
    } else if (operation <= OP_VCVT_FROM_INTEGER) {
        calculate(emitter);
    } else if (operation == OP_VCVT_TO_INTEGER) {
        convert_to_integer(emitter);
    } else if (operation <= OP_VCMP_ZERO) {
        compare(emitter);
    } else if (operation == OP_VMRS_FLAGS) {
        move_flags(emitter);
    } else {
        move_with_core(emitter);
    }
}
