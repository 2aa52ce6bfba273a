// Shifts by a register, bit fields, extension, multiplication and division.
#include "emit.h"

#include "cpu_alu.h"

static struct x86_operand guest_n(const struct emitter *emitter)
{
    return emit_guest(emitter, emitter->step->instruction.n);
}

static struct x86_operand guest_m(const struct emitter *emitter)
{
    return emit_guest(emitter, emitter->step->instruction.m);
}

// --- Operations with one result. Each leaves it in RAX, unless it says where.

// In 64 bits, where a shift by 32 or 33 needs no case of its own.
static void shift_by_register(struct emitter *emitter)
{
    static const uint8_t shifts[] = {X86_SHL, X86_SHR, X86_SAR};
    const struct step *step = emitter->step;
    enum operation operation = step->instruction.operation;
    struct x86_code *code = emitter->code;
    bool wants_carry = step->instruction.sets_flags && (step->needed_after & FLAGS_C);
    uint32_t lift =
        wants_carry && operation == OP_LSL ? 32 : 0; // so that the host's carry is right
    lazy_save(&emitter->lazy, wants_carry ? FLAGS_C : 0);
    x86_emit(code, operation == OP_ASR ? X86_LOAD_S32 : X86_LOAD, RAX, guest_n(emitter));
    x86_emit(code, X86_LOAD_U8, RCX, guest_m(emitter));
    if (operation == OP_ROR) {
        x86_shift_by_cl(code, X86_ROR, RAX);
        return;
    }
    x86_arithmetic(code, X86_CMP, x86_register(RCX), x86_constant(32));
    x86_emit(code, X86_CMOV + X86_ABOVE, RCX, IN_FRAME(longest_shift));
    x86_shift(code, X86_SHL | X86_WIDE, RAX, lift);
    if (wants_carry) {
        lazy_load_carry(&emitter->lazy, false); // a shift by 0 leaves it
    }
    x86_shift_by_cl(code, shifts[operation - OP_LSL] | X86_WIDE, RAX);
    if (wants_carry) {
        x86_set(code, X86_BELOW, IN_FRAME(carry));
        lazy_forget(&emitter->lazy, FLAGS_C);
    }
    x86_shift(code, X86_SHR | X86_WIDE, RAX, lift);
}

static void insert_field(struct emitter *emitter, struct x86_operand value, uint32_t lowest,
                         uint32_t highest)
{
    struct x86_code *code = emitter->code;
    uint32_t mask = alu_unsigned(UINT32_MAX, highest - lowest + 1) << lowest;
    struct x86_operand field = x86_constant(value.value << lowest & mask);
    if (value.kind != X86_CONSTANT) {
        field = x86_register(RCX);
        x86_move(code, field, value);
        x86_shift(code, X86_SHL, RCX, lowest);
        x86_arithmetic(code, X86_AND, field, x86_constant(mask));
    }
    x86_move(code, x86_register(RAX), frame_home(emitter->step->instruction.d));
    x86_arithmetic(code, X86_AND, x86_register(RAX), x86_constant(~mask));
    x86_arithmetic(code, X86_OR, x86_register(RAX), field);
}

static enum x86_register extract_field(struct emitter *emitter, enum x86_register to)
{
    const struct instruction *instruction = &emitter->step->instruction;
    uint32_t unused = 31 - instruction->immediate;
    x86_move(emitter->code, x86_register(to), guest_n(emitter));
    x86_shift(emitter->code, X86_SHL, to, unused - instruction->amount);
    x86_shift(emitter->code, instruction->operation == OP_SBFX ? X86_SAR : X86_SHR, to, unused);
    return to;
}

// With a 1 below the value, there is always a bit to find.
static void count_leading_zeros(struct emitter *emitter)
{
    struct x86_code *code = emitter->code;
    enum x86_register m = emit_in_register(emitter, guest_m(emitter), RCX);
    x86_emit(code, X86_LEA | X86_WIDE, RCX, x86_indexed(m, m, 0, 1));
    x86_emit(code, X86_BSR | X86_WIDE, RCX, x86_register(RCX));
    x86_move(code, x86_register(RAX), x86_constant(32));
    x86_arithmetic(code, X86_SUB, x86_register(RAX), x86_register(RCX));
}

static void swap_neighbours(struct x86_code *code, uint32_t width, uint32_t lower_ones)
{
    x86_move(code, x86_register(RCX), x86_register(RAX));
    x86_shift(code, X86_SHR, RAX, width);
    x86_arithmetic(code, X86_AND, x86_register(RCX), x86_constant(lower_ones));
    x86_arithmetic(code, X86_AND, x86_register(RAX), x86_constant(lower_ones));
    x86_shift(code, X86_SHL, RCX, width);
    x86_arithmetic(code, X86_OR, x86_register(RAX), x86_register(RCX));
}

static void reverse(struct emitter *emitter)
{
    struct x86_code *code = emitter->code;
    enum operation operation = emitter->step->instruction.operation;
    x86_move(code, x86_register(RAX), guest_m(emitter));
    x86_emit_short(code, X86_BSWAP, RAX);
    if (operation == OP_RBIT) {
        swap_neighbours(code, 4, 0x0F0F0F0F);
        swap_neighbours(code, 2, 0x33333333);
        swap_neighbours(code, 1, 0x55555555);
    } else if (operation != OP_REV) {
        x86_shift(code, operation == OP_REV16 ? X86_ROR : X86_SAR, RAX, 16);
    }
}

static enum x86_register extend(struct emitter *emitter, enum x86_register to)
{
    static const uint16_t loads[] = {X86_LOAD_S8, X86_LOAD_S16, X86_LOAD_U8, X86_LOAD_U16};
    const struct instruction *instruction = &emitter->step->instruction;
    struct x86_operand value = guest_m(emitter);
    if (instruction->amount != 0) {
        x86_move(emitter->code, x86_register(RAX), value);
        x86_shift(emitter->code, X86_ROR, RAX, instruction->amount);
        value = x86_register(RAX);
    }
    to = instruction->n == CPU_ZERO ? to : RAX;
    x86_emit(emitter->code, loads[instruction->operation - OP_SXTAB], to, value);
    if (instruction->n != CPU_ZERO) {
        x86_arithmetic(emitter->code, X86_ADD, x86_register(RAX), guest_n(emitter));
    }
    return to;
}

static void multiply(struct emitter *emitter)
{
    const struct instruction *instruction = &emitter->step->instruction;
    struct x86_operand product = x86_register(RAX);
    x86_move(emitter->code, product, guest_n(emitter));
    x86_emit(emitter->code, X86_IMUL, RAX, guest_m(emitter));
    if (instruction->operation == OP_MLS) {
        x86_unary(emitter->code, X86_NEG, product);
    }
    if (instruction->a != CPU_ZERO) {
        x86_arithmetic(emitter->code, X86_ADD, product, frame_home(instruction->a));
    }
}

void emit_bits(struct emitter *emitter, enum x86_register to)
{
    const struct instruction *instruction = &emitter->step->instruction;
    enum operation operation = instruction->operation;
    enum x86_register result = RAX;
    if (operation <= OP_ROR) {
        shift_by_register(emitter);
    } else if (operation == OP_MOVT) {
        insert_field(emitter, x86_constant(instruction->immediate), 16, 31);
    } else if (operation == OP_BFI) {
        insert_field(emitter, guest_n(emitter), instruction->amount, instruction->immediate);
    } else if (operation <= OP_UBFX) {
        result = extract_field(emitter, to);
    } else if (operation == OP_CLZ) {
        count_leading_zeros(emitter);
    } else if (operation <= OP_REVSH) {
        reverse(emitter);
    } else if (operation <= OP_UXTAH) {
        result = extend(emitter, to);
    } else {
        multiply(emitter);
    }
    x86_move(emitter->code, x86_register(to), x86_register(result));
    if (instruction->sets_flags) {
        lazy_define(&emitter->lazy, FLAGS_NZ, RECIPE_VALUE, frame_home(instruction->d),
                    x86_constant(0));
    }
}

// --- Operations that write their own results

// The interpreter has the divisors 0 and, with a sign, -1: on the host they may trap.
static void divide(struct emitter *emitter)
{
    struct x86_code *code = emitter->code;
    bool is_signed = emitter->step->instruction.operation == OP_SDIV;
    x86_move(code, x86_register(RCX), guest_m(emitter));
    x86_emit(code, X86_LEA, RAX, x86_memory(RCX, is_signed));
    x86_arithmetic(code, X86_CMP, x86_register(RAX), x86_constant(is_signed));
    emit_give_up_if(emitter, X86_NOT_ABOVE);
    x86_move(code, x86_register(RAX), guest_n(emitter));
    x86_move(code, IN_FRAME(spare), x86_register(RDX));
    if (is_signed) {
        x86_emit_bare(code, X86_CDQ);
    } else {
        x86_move(code, x86_register(RDX), x86_constant(0));
    }
    x86_unary(code, is_signed ? X86_IDIV : X86_DIV, x86_register(RCX));
    x86_move(code, x86_register(RDX), IN_FRAME(spare));
    x86_move(code, frame_home(emitter->step->instruction.d), x86_register(RAX));
}

static void multiply_long(struct emitter *emitter)
{
    const struct instruction *instruction = &emitter->step->instruction;
    struct x86_code *code = emitter->code;
    enum operation operation = instruction->operation;
    unsigned load = operation == OP_SMULL || operation == OP_SMLAL ? X86_LOAD_S32 : X86_LOAD;
    x86_emit(code, load, RAX, guest_n(emitter));
    x86_emit(code, load, RCX, guest_m(emitter));
    x86_emit(code, X86_IMUL | X86_WIDE, RAX, x86_register(RCX));
    if (operation >= OP_SMLAL) {
        x86_move(code, x86_register(RCX), frame_home(instruction->a));
        x86_arithmetic(code, X86_ADD | X86_WIDE, x86_register(RAX), x86_register(RCX));
        x86_move(code, x86_register(RCX), frame_home(instruction->d));
        x86_shift(code, X86_SHL | X86_WIDE, RCX, operation == OP_UMAAL ? 0 : 32);
        x86_arithmetic(code, X86_ADD | X86_WIDE, x86_register(RAX), x86_register(RCX));
    }
    x86_move(code, frame_home(instruction->a), x86_register(RAX));
    x86_shift(code, X86_SHR | X86_WIDE, RAX, 32);
    x86_move(code, frame_home(instruction->d), x86_register(RAX));
}

static void load_half(struct emitter *emitter, enum x86_register to, struct x86_operand word,
                      uint32_t top)
{
    x86_emit(emitter->code, top != 0 ? X86_LOAD_S32 : X86_LOAD_S16 | X86_WIDE, to, word);
    x86_shift(emitter->code, X86_SAR | X86_WIDE, to, top != 0 ? 16 : 0);
}

static void multiply_two_halves(struct emitter *emitter, uint32_t top_of_n, uint32_t top_of_m)
{
    load_half(emitter, RAX, guest_n(emitter), top_of_n);
    load_half(emitter, RCX, guest_m(emitter), top_of_m);
    x86_emit(emitter->code, X86_IMUL | X86_WIDE, RAX, x86_register(RCX));
}

// The sum is made in 64 bits, and sets Q unless it fits into 32.
static void multiply_halves(struct emitter *emitter)
{
    const struct instruction *instruction = &emitter->step->instruction;
    struct x86_code *code = emitter->code;
    struct x86_operand sum = x86_register(RAX);
    struct x86_operand other = x86_register(RCX);
    uint32_t choice = instruction->immediate;
    if (instruction->operation == OP_SMLAXY) {
        multiply_two_halves(emitter, choice & 2, choice & 1);
    } else {
        multiply_two_halves(emitter, 1, choice ^ 1);
        x86_move(code, IN_FRAME(spare), sum);
        multiply_two_halves(emitter, 0, choice);
        x86_emit(code, X86_LOAD_S32, RCX, IN_FRAME(spare));
        x86_arithmetic(code, (instruction->operation == OP_SMLAD ? X86_ADD : X86_SUB) | X86_WIDE,
                       sum, other);
    }
    if (instruction->a != CPU_ZERO) {
        x86_emit(code, X86_LOAD_S32, RCX, frame_home(instruction->a));
        x86_arithmetic(code, X86_ADD | X86_WIDE, sum, other);
    }
    x86_move(code, frame_home(instruction->d), sum);
    x86_emit(code, X86_LOAD_S32, RCX, sum);
    emit_q_flag(emitter);
}

void emit_multiplication(struct emitter *emitter)
{
    enum operation operation = emitter->step->instruction.operation;
    if (operation <= OP_UDIV) {
        divide(emitter);
    } else if (operation <= OP_UMAAL) {
        multiply_long(emitter);
    } else {
        multiply_halves(emitter);
    }
}
