#include "lazy_flags.h"

enum {
    INDEX_NZ,
    INDEX_C,
    INDEX_V
};

void lazy_define(struct lazy_flags *lazy, unsigned flags, enum recipe_kind kind,
                 struct x86_operand a, struct x86_operand b)
{
    for (uint32_t i = 0; i < RECIPE_COUNT; i++) {
        if (flags >> i & 1) {
            lazy->recipes[i] = (struct recipe){kind, a, b, lazy->origin};
        }
    }
}

static void note_host(struct lazy_flags *lazy, uint32_t origin, unsigned flags, bool borrows)
{
    lazy->host.origin = origin;
    lazy->host.changes = lazy->code->flag_changes;
    lazy->host.flags = flags;
    lazy->host.borrows = borrows;
}

void lazy_note_host(struct lazy_flags *lazy, unsigned flags, bool borrows)
{
    note_host(lazy, lazy->origin, flags, borrows);
}

void lazy_forget(struct lazy_flags *lazy, unsigned flags)
{
    for (uint32_t i = 0; i < RECIPE_COUNT; i++) {
        if (flags >> i & 1) {
            lazy->recipes[i] = (struct recipe){.kind = RECIPE_SAVED};
        }
    }
}

// --- Keeping what recipes need

static bool is_used(const struct lazy_flags *lazy, unsigned flags, struct x86_operand place)
{
    bool used = false;
    for (uint32_t i = 0; i < RECIPE_COUNT; i++) {
        const struct recipe *recipe = &lazy->recipes[i];
        used |= (flags >> i & 1) && (x86_same(recipe->a, place) || x86_same(recipe->b, place));
    }
    return used;
}

// The places take turns, so the two that one instruction may ask for differ.
struct x86_operand lazy_keep(struct lazy_flags *lazy, struct x86_operand value)
{
    struct x86_operand place;
    do {
        place = IN_FRAME(kept);
        place.value += 4 * (lazy->next_kept++ % KEPT_VALUES);
    } while (is_used(lazy, FLAGS_ALL, place));
    x86_move(lazy->code, place, value);
    return place;
}

void lazy_protect(struct lazy_flags *lazy, unsigned flags, uint32_t registers)
{
    for (registers &= ~(1U << CPU_PC); registers != 0; registers &= registers - 1) {
        struct x86_operand home = frame_home((uint32_t)__builtin_ctz(registers));
        if (!is_used(lazy, flags, home)) {
            continue;
        }
        struct x86_operand place = lazy_keep(lazy, home);
        for (struct recipe *each = lazy->recipes; each < lazy->recipes + RECIPE_COUNT; each++) {
            each->a = x86_same(each->a, home) ? place : each->a;
            each->b = x86_same(each->b, home) ? place : each->b;
        }
    }
}

// --- Following recipes

static bool is_in_host(const struct lazy_flags *lazy, unsigned flags)
{
    bool held = lazy->host.changes == lazy->code->flag_changes && (flags & ~lazy->host.flags) == 0;
    for (uint32_t i = 0; i < RECIPE_COUNT; i++) {
        held &= !(flags >> i & 1) || lazy->recipes[i].origin == lazy->host.origin;
    }
    return held;
}

// Leaves the result of an arithmetic or AND recipe in RCX, and its flags in the host's.
static void compute(struct lazy_flags *lazy, const struct recipe *recipe)
{
    struct x86_code *code = lazy->code;
    struct x86_operand result = x86_register(RCX);
    bool subtracts = recipe->kind == RECIPE_SUBTRACT || recipe->kind == RECIPE_DIFFERENCE;
    x86_move(code, result, recipe->a);
    if (recipe->kind == RECIPE_AND) {
        x86_arithmetic(code, X86_AND, result, recipe->b);
        note_host(lazy, recipe->origin, FLAGS_NZ, false);
        return;
    }
    if (recipe->kind >= RECIPE_SUM) {
        x86_arithmetic(code, subtracts ? X86_ADD : X86_SUB, result, recipe->b);
    }
    x86_arithmetic(code, subtracts ? X86_SUB : X86_ADD, result, recipe->b);
    note_host(lazy, recipe->origin, FLAGS_ALL, subtracts);
}

// The recipe is not RECIPE_SAVED.
static void follow(struct lazy_flags *lazy, const struct recipe *recipe)
{
    struct x86_code *code = lazy->code;
    struct x86_operand a = recipe->a;
    if (recipe->kind == RECIPE_ADD || recipe->kind >= RECIPE_SUM) {
        compute(lazy, recipe);
        return;
    }
    if (a.kind == X86_CONSTANT || (a.kind == X86_MEMORY && recipe->b.kind != X86_REGISTER)) {
        a = x86_register(RCX);
        x86_move(code, a, recipe->a);
    }
    if (recipe->kind == RECIPE_BIT) {
        x86_test_bit(code, a, recipe->b.value);
        note_host(lazy, recipe->origin, FLAGS_C, false);
    } else if (recipe->kind == RECIPE_SUBTRACT) {
        x86_arithmetic(code, X86_CMP, a, recipe->b);
        note_host(lazy, recipe->origin, FLAGS_ALL, true);
    } else {
        x86_test(code, a, recipe->kind == RECIPE_AND ? recipe->b : a);
        note_host(lazy, recipe->origin, FLAGS_NZ, false);
    }
}

// False if no one recipe gives all these flags.
static bool bring_to_host(struct lazy_flags *lazy, unsigned flags)
{
    if (is_in_host(lazy, flags)) {
        return true;
    }
    const struct recipe *last = &lazy->recipes[31 - __builtin_clz(flags)];
    bool is_single = (flags & (flags - 1)) == 0;
    bool gives_all = last->kind >= RECIPE_ADD && last->origin == lazy->recipes[INDEX_NZ].origin;
    if (last->kind == RECIPE_SAVED || !(is_single || gives_all)) {
        return false;
    }
    follow(lazy, last);
    return true;
}

static bool subtracts_zero(const struct recipe *recipe)
{
    return recipe->kind == RECIPE_SUBTRACT && x86_same(recipe->b, x86_constant(0));
}

static void save_result(struct lazy_flags *lazy, const struct recipe *recipe)
{
    bool is_at_hand = recipe->kind == RECIPE_VALUE || subtracts_zero(recipe);
    if (!is_at_hand) {
        compute(lazy, recipe);
    }
    x86_move(lazy->code, IN_FRAME(result), is_at_hand ? recipe->a : x86_register(RCX));
}

static void save_bit(struct lazy_flags *lazy, uint32_t index)
{
    const struct recipe *recipe = &lazy->recipes[index];
    struct x86_operand place = index == INDEX_C ? IN_FRAME(carry) : IN_FRAME(overflow);
    if (subtracts_zero(recipe)) {
        x86_store_byte(lazy->code, place, index == INDEX_C);
    } else if (recipe->kind == RECIPE_BIT && recipe->a.kind == X86_CONSTANT) {
        x86_store_byte(lazy->code, place, recipe->a.value >> recipe->b.value & 1);
    } else {
        bring_to_host(lazy, 1U << index);
        enum x86_condition carry = lazy->host.borrows ? X86_NOT_BELOW : X86_BELOW;
        x86_set(lazy->code, index == INDEX_C ? carry : X86_OVERFLOW, place);
    }
}

void lazy_save(struct lazy_flags *lazy, unsigned flags)
{
    for (uint32_t i = 0; i < RECIPE_COUNT; i++) {
        struct recipe *recipe = &lazy->recipes[i];
        if (!(flags >> i & 1) || recipe->kind == RECIPE_SAVED) {
            continue;
        }
        if (i == INDEX_NZ) {
            save_result(lazy, recipe);
        } else {
            save_bit(lazy, i);
        }
        *recipe = (struct recipe){.kind = RECIPE_SAVED, .origin = recipe->origin};
    }
}

// --- Conditions. Each function is for the even one of a pair.

static enum x86_condition test_saved(struct x86_code *code, enum condition condition)
{
    struct x86_operand result = IN_FRAME(result);
    struct x86_operand mask = x86_register(RCX);
    switch (condition) {
    case CONDITION_EQ:
    case CONDITION_MI:
        x86_arithmetic(code, X86_CMP, result, x86_constant(0));
        return condition == CONDITION_EQ ? X86_EQUAL : X86_SIGN;
    case CONDITION_CS:
        x86_compare_byte(code, IN_FRAME(carry), 0);
        return X86_NOT_EQUAL;
    case CONDITION_VS:
        x86_compare_byte(code, IN_FRAME(overflow), 0);
        return X86_NOT_EQUAL;
    case CONDITION_HI:
        x86_emit(code, X86_LOAD_U8, RCX, IN_FRAME(carry));
        x86_unary(code, X86_NEG, mask);
        break;
    default: // the mask becomes all ones if N equals V
        x86_emit(code, X86_LOAD_U8, RCX, IN_FRAME(overflow));
        x86_arithmetic(code, X86_SUB, mask, x86_constant(1));
        x86_arithmetic(code, X86_XOR, mask, result);
        x86_shift(code, X86_SAR, RCX, 31);
    }
    x86_test(code, mask, condition == CONDITION_GE ? mask : result);
    return X86_NOT_EQUAL;
}

static enum x86_condition test_host(struct lazy_flags *lazy, enum condition condition)
{
    static const uint8_t after_subtraction[] = {
        [CONDITION_EQ] = X86_EQUAL,   [CONDITION_CS] = X86_NOT_BELOW,
        [CONDITION_MI] = X86_SIGN,    [CONDITION_VS] = X86_OVERFLOW,
        [CONDITION_HI] = X86_ABOVE,   [CONDITION_GE] = X86_NOT_LESS,
        [CONDITION_GT] = X86_GREATER,
    };
    if (condition == CONDITION_CS && !lazy->host.borrows) {
        return X86_BELOW;
    }
    if (condition == CONDITION_HI && !lazy->host.borrows) {
        x86_emit_bare(lazy->code, X86_CMC);
        note_host(lazy, lazy->host.origin, lazy->host.flags, true);
    }
    return after_subtraction[condition];
}

enum x86_condition lazy_test(struct lazy_flags *lazy, enum condition condition)
{
    unsigned flags = effects_flags_of_condition(condition);
    enum condition even = condition & ~1U;
    enum x86_condition holds;
    if (bring_to_host(lazy, flags)) {
        holds = test_host(lazy, even);
    } else {
        lazy_save(lazy, flags);
        holds = test_saved(lazy->code, even);
    }
    return condition == even ? holds : x86_opposite(holds);
}

void lazy_load_carry(struct lazy_flags *lazy, bool as_borrow)
{
    bool borrows = true;
    if (bring_to_host(lazy, FLAGS_C)) {
        borrows = lazy->host.borrows;
    } else {
        x86_compare_byte(lazy->code, IN_FRAME(carry), 1);
    }
    if (borrows != as_borrow) {
        x86_emit_bare(lazy->code, X86_CMC);
    }
}
