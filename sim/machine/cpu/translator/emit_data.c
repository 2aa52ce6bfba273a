// Data processing: moves, logic, addition and comparison, each with a shifted operand.
#include "emit.h"

static unsigned flags_wanted(const struct emitter *emitter)
{
    return effects_flags_written(&emitter->step->instruction) & emitter->step->needed_after;
}

// The result of an instruction that sets flags gets there before anyone follows a recipe.
static struct x86_operand result_home(const struct emitter *emitter)
{
    return emit_guest(emitter, emitter->step->instruction.d);
}

// For a recipe: a copy of the value if this instruction, or the next, is going to overwrite it.
static struct x86_operand lasting(struct emitter *emitter, struct x86_operand value)
{
    bool is_temporary = value.kind == X86_REGISTER && value.base <= RCX;
    bool is_overwritten = value.kind != X86_CONSTANT && x86_same(value, result_home(emitter));
    return is_temporary || is_overwritten ? lazy_keep(&emitter->lazy, value) : value;
}

// --- The second operand

static void define_shifter_carry(struct emitter *emitter)
{
    const struct instruction *instruction = &emitter->step->instruction;
    struct x86_operand source = x86_constant(instruction->immediate);
    uint32_t bit = 31;
    if (instruction->operand != OPERAND_ROTATED_IMMEDIATE) {
        source = lasting(emitter, emit_guest(emitter, instruction->m));
        bit = instruction->operand == OPERAND_LSL ? 32U - instruction->amount
                                                  : instruction->amount - 1U;
    }
    lazy_define(&emitter->lazy, FLAGS_C, RECIPE_BIT, source, x86_constant(bit));
}

// A shifted one is worked out in `spare`.
static struct x86_operand second_operand(struct emitter *emitter, enum x86_register spare)
{
    static const uint8_t shifts[] = {X86_SHL, X86_SHR, X86_SAR, X86_ROR};
    const struct instruction *instruction = &emitter->step->instruction;
    if (instruction->operand >= OPERAND_IMMEDIATE) {
        return x86_constant(instruction->immediate);
    }
    struct x86_operand m = emit_guest(emitter, instruction->m);
    if (instruction->operand == OPERAND_REGISTER) {
        return m;
    }
    if (instruction->operand == OPERAND_LSR && instruction->amount == 32) {
        return x86_constant(0);
    }
    x86_move(emitter->code, x86_register(spare), m);
    x86_shift(emitter->code, shifts[instruction->operand], spare,
              instruction->amount < 32 ? instruction->amount : 31);
    return x86_register(spare);
}

// to = a OP b, where `to` may be either. With a carry in the host's flags, that is used.
static void combine(struct emitter *emitter, enum x86_arithmetic operation, enum x86_register to,
                    struct x86_operand a, struct x86_operand b)
{
    struct x86_code *code = emitter->code;
    struct x86_operand result = x86_register(to);
    if (!x86_same(b, result) || x86_same(a, result)) {
        x86_move(code, result, a);
        x86_arithmetic(code, operation, result, b);
    } else if (operation != X86_SUB && operation != X86_SBB) {
        x86_arithmetic(code, operation, result, a);
    } else {
        x86_move(code, x86_register(RCX), a);
        x86_arithmetic(code, operation, x86_register(RCX), b);
        x86_move(code, result, x86_register(RCX));
    }
}

// --- Moves and logic

static struct x86_operand inverted(struct emitter *emitter, struct x86_operand value,
                                   enum x86_register spare)
{
    if (value.kind == X86_CONSTANT) {
        return x86_constant(~value.value);
    }
    x86_move(emitter->code, x86_register(spare), value);
    x86_unary(emitter->code, X86_NOT, x86_register(spare));
    return x86_register(spare);
}

static void rotate_through_carry(struct emitter *emitter, enum x86_register to)
{
    lazy_load_carry(&emitter->lazy, false);
    x86_move(emitter->code, x86_register(to), emit_guest(emitter, emitter->step->instruction.m));
    x86_shift(emitter->code, X86_RCR, to, 1);
    if (flags_wanted(emitter) & FLAGS_C) {
        x86_set(emitter->code, X86_BELOW, IN_FRAME(carry));
        lazy_forget(&emitter->lazy, FLAGS_C);
    }
    lazy_define(&emitter->lazy, flags_wanted(emitter) & FLAGS_NZ, RECIPE_VALUE,
                result_home(emitter), x86_constant(0));
}

static void move(struct emitter *emitter, enum x86_register to)
{
    struct x86_operand value = second_operand(emitter, to);
    if (emitter->step->instruction.operation == OP_MVN) {
        value = inverted(emitter, value, to);
    }
    x86_move(emitter->code, x86_register(to), value);
    lazy_define(&emitter->lazy, flags_wanted(emitter) & FLAGS_NZ, RECIPE_VALUE,
                value.kind == X86_CONSTANT ? value : result_home(emitter), x86_constant(0));
}

static void logic(struct emitter *emitter, enum x86_register to)
{
    static const uint8_t operations[] = {
        [OP_AND] = X86_AND, [OP_BIC] = X86_AND, [OP_ORR] = X86_OR,
        [OP_ORN] = X86_OR,  [OP_EOR] = X86_XOR, [OP_TEQ] = X86_XOR,
    };
    const struct instruction *instruction = &emitter->step->instruction;
    enum operation operation = instruction->operation;
    unsigned wanted = flags_wanted(emitter) & FLAGS_NZ;
    struct x86_operand n = emit_guest(emitter, instruction->n);
    struct x86_operand operand = second_operand(emitter, RCX);
    if (operation == OP_TST) {
        lazy_define(&emitter->lazy, wanted, RECIPE_AND, n, lasting(emitter, operand));
        return;
    }
    if (operation == OP_BIC || operation == OP_ORN) {
        operand = inverted(emitter, operand, RCX);
    }
    combine(emitter, operations[operation], to, n, operand);
    if (wanted != 0) {
        struct x86_operand result =
            operation == OP_TEQ ? lasting(emitter, x86_register(to)) : result_home(emitter);
        lazy_define(&emitter->lazy, wanted, RECIPE_VALUE, result, x86_constant(0));
        lazy_note_host(&emitter->lazy, FLAGS_NZ, false);
    }
}

// --- Arithmetic

// LEA has three operands, and leaves the host's flags alone.
static bool add_by_address(struct emitter *emitter, enum x86_register to)
{
    const struct instruction *instruction = &emitter->step->instruction;
    struct x86_operand n = emit_guest(emitter, instruction->n);
    bool adds = instruction->operation == OP_ADD;
    bool scales = instruction->operand == OPERAND_REGISTER ||
                  (instruction->operand == OPERAND_LSL && instruction->amount <= 3);
    if (n.kind != X86_REGISTER || (!adds && instruction->operation != OP_SUB)) {
        return false;
    }
    if (instruction->operand >= OPERAND_IMMEDIATE) {
        uint32_t offset = adds ? instruction->immediate : 0 - instruction->immediate;
        x86_emit(emitter->code, X86_LEA, to, x86_memory(n.base, offset));
        return true;
    }
    if (adds && scales) {
        enum x86_register m = emit_in_register(emitter, emit_guest(emitter, instruction->m), RCX);
        x86_emit(emitter->code, X86_LEA, to, x86_indexed(n.base, m, instruction->amount, 0));
    }
    return adds && scales;
}

// An operand that is overwritten need not be kept, if the result and the other one tell it.
static void define_sum(struct emitter *emitter, bool adds, struct x86_operand a,
                       struct x86_operand b)
{
    struct lazy_flags *lazy = &emitter->lazy;
    struct x86_operand result = result_home(emitter);
    unsigned wanted = flags_wanted(emitter);
    if (result.kind == X86_CONSTANT) {
        lazy_define(lazy, wanted, adds ? RECIPE_ADD : RECIPE_SUBTRACT, a, lasting(emitter, b));
        return;
    }
    if (wanted & ~FLAGS_NZ) {
        bool swaps = adds && x86_same(b, result);
        lazy_define(lazy, wanted, adds ? RECIPE_SUM : RECIPE_DIFFERENCE, result,
                    lasting(emitter, swaps ? a : b));
    }
    lazy_define(lazy, wanted & FLAGS_NZ, RECIPE_VALUE, result, x86_constant(0));
}

static void add(struct emitter *emitter, enum x86_register to)
{
    const struct instruction *instruction = &emitter->step->instruction;
    enum operation operation = instruction->operation;
    bool adds = operation == OP_ADD || operation == OP_CMN;
    bool compares = operation >= OP_CMP;
    if (flags_wanted(emitter) == 0 && (compares || add_by_address(emitter, to))) {
        return;
    }

    struct x86_operand n = emit_guest(emitter, instruction->n);
    struct x86_operand operand = second_operand(emitter, RAX); // recipes may take RCX
    struct x86_operand a = operation == OP_RSB ? operand : n;
    struct x86_operand b = operation == OP_RSB ? n : operand;
    define_sum(emitter, adds, a, b);
    if (!compares) {
        combine(emitter, adds ? X86_ADD : X86_SUB, to, a, b);
        lazy_note_host(&emitter->lazy, flags_wanted(emitter), !adds);
    }
}

static void add_with_carry(struct emitter *emitter, enum x86_register to)
{
    const struct instruction *instruction = &emitter->step->instruction;
    bool borrows = instruction->operation == OP_SBC;
    unsigned wanted = flags_wanted(emitter);
    struct x86_operand operand = second_operand(emitter, RAX);
    lazy_load_carry(&emitter->lazy, borrows);
    combine(emitter, borrows ? X86_SBB : X86_ADC, to, emit_guest(emitter, instruction->n), operand);
    if (wanted & FLAGS_C) {
        x86_set(emitter->code, borrows ? X86_NOT_BELOW : X86_BELOW, IN_FRAME(carry));
    }
    if (wanted & FLAGS_V) {
        x86_set(emitter->code, X86_OVERFLOW, IN_FRAME(overflow));
    }
    lazy_define(&emitter->lazy, wanted, RECIPE_SAVED, x86_constant(0), x86_constant(0));
    lazy_define(&emitter->lazy, wanted & FLAGS_NZ, RECIPE_VALUE, result_home(emitter),
                x86_constant(0));
    lazy_note_host(&emitter->lazy, wanted, borrows);
}

void emit_data(struct emitter *emitter, enum x86_register to)
{
    const struct instruction *instruction = &emitter->step->instruction;
    enum operation operation = instruction->operation;
    if (instruction->operand == OPERAND_RRX) {
        rotate_through_carry(emitter, to);
    } else if (operation == OP_ADC || operation == OP_SBC) {
        add_with_carry(emitter, to);
    } else if (operation >= OP_ADD && operation != OP_TST && operation != OP_TEQ) {
        add(emitter, to);
    } else {
        if (flags_wanted(emitter) & FLAGS_C) {
            define_shifter_carry(emitter);
        }
        (operation == OP_MOV || operation == OP_MVN ? move : logic)(emitter, to);
    }
}

// --- Saturation

void emit_q_flag(struct emitter *emitter)
{
    struct x86_code *code = emitter->code;
    x86_arithmetic(code, X86_CMP | X86_WIDE, x86_register(RCX), x86_register(RAX));
    x86_set(code, X86_NOT_EQUAL, x86_register(RAX));
    x86_move_pointer(code, RCX, &emitter->survey->cpu->flags.saturated);
    x86_emit(code, X86_OR_8, RAX, x86_memory(RCX, 0));
}

static void clamp(struct x86_code *code, enum x86_condition beyond, uint32_t bound)
{
    x86_move(code, IN_FRAME(spare), x86_constant(bound));
    x86_arithmetic(code, X86_CMP, x86_register(RCX), x86_constant(bound));
    x86_emit(code, X86_CMOV + beyond, RAX, IN_FRAME(spare));
}

// The immediate is the number of bits, less the sign.
void emit_saturation(struct emitter *emitter)
{
    const struct instruction *instruction = &emitter->step->instruction;
    struct x86_code *code = emitter->code;
    uint32_t largest = (1U << instruction->immediate) - 1;
    x86_move(code, x86_register(RCX), second_operand(emitter, RCX));
    x86_move(code, x86_register(RAX), x86_register(RCX));
    clamp(code, X86_GREATER, largest);
    clamp(code, X86_LESS, instruction->operation == OP_SSAT ? ~largest : 0);
    x86_move(code, frame_home(instruction->d), x86_register(RAX));
    emit_q_flag(emitter);
}
