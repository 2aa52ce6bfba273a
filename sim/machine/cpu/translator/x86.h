// An assembler for the few x86-64 instructions that the translator needs. All are of the first
// x86-64 processors, and work on 32 bits unless they say otherwise.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// clang-format off
enum x86_register {
    RAX, RCX, RDX, RBX, RSP, RBP, RSI, RDI, R8, R9, R10, R11, R12, R13, R14, R15,
    X86_NO_REGISTER,
    XMM0 = 0, XMM1,
};

// The odd one of each pair is the opposite of the even one.
enum x86_condition {
    X86_OVERFLOW, X86_NO_OVERFLOW, X86_BELOW, X86_NOT_BELOW, X86_EQUAL, X86_NOT_EQUAL,
    X86_NOT_ABOVE, X86_ABOVE, X86_SIGN, X86_NO_SIGN, X86_PARITY, X86_NO_PARITY,
    X86_LESS, X86_NOT_LESS, X86_NOT_GREATER, X86_GREATER, X86_ALWAYS,
};

enum x86_arithmetic { X86_ADD, X86_OR, X86_ADC, X86_SBB, X86_AND, X86_SUB, X86_XOR, X86_CMP };
enum x86_shift { X86_ROL, X86_ROR, X86_RCL, X86_RCR, X86_SHL, X86_SHR, X86_SAR = 7 };
enum x86_unary { X86_NOT = 2, X86_NEG, X86_MUL, X86_DIV = 6, X86_IDIV };
// clang-format on

// An opcode's last byte, with what goes before it.
enum x86_opcode {
    X86_ESCAPE = 1 << 8,
    X86_PREFIX_66 = 1 << 9,
    X86_PREFIX_F2 = 1 << 10,
    X86_PREFIX_F3 = 1 << 11,
    X86_WIDE = 1 << 12,      // on 64 bits; may also be added to an x86_arithmetic or an x86_shift
    X86_LOW_BYTES = 1 << 13, // registers stand for their lowest bytes
    X86_KEEPS_FLAGS = 1 << 14,

    X86_LOAD = 0x8B | X86_KEEPS_FLAGS,
    X86_LOAD_U8 = 0xB6 | X86_ESCAPE | X86_LOW_BYTES | X86_KEEPS_FLAGS,
    X86_LOAD_S8 = 0xBE | X86_ESCAPE | X86_LOW_BYTES | X86_KEEPS_FLAGS,
    X86_LOAD_U16 = 0xB7 | X86_ESCAPE | X86_KEEPS_FLAGS,
    X86_LOAD_S16 = 0xBF | X86_ESCAPE | X86_KEEPS_FLAGS,
    X86_LOAD_S32 = 0x63 | X86_WIDE | X86_KEEPS_FLAGS,
    X86_STORE = 0x89 | X86_KEEPS_FLAGS,
    X86_STORE_8 = 0x88 | X86_LOW_BYTES | X86_KEEPS_FLAGS,
    X86_STORE_16 = X86_STORE | X86_PREFIX_66,
    X86_LEA = 0x8D | X86_KEEPS_FLAGS,
    X86_OR_8 = 0x08 | X86_LOW_BYTES, // into the other operand
    X86_TEST = 0x85,
    X86_IMUL = 0xAF | X86_ESCAPE,
    X86_BSR = 0xBD | X86_ESCAPE,
    X86_CMOV = 0x40 | X86_ESCAPE | X86_KEEPS_FLAGS, // plus a condition

    // Between an XMM register and another one, memory or, where that makes sense, an integer.
    X86_MOVD_TO_XMM = 0x6E | X86_ESCAPE | X86_PREFIX_66 | X86_KEEPS_FLAGS,
    X86_MOVD_FROM_XMM = 0x7E | X86_ESCAPE | X86_PREFIX_66 | X86_KEEPS_FLAGS,
    X86_ADDSS = 0x58 | X86_ESCAPE | X86_PREFIX_F3,
    X86_MULSS = 0x59 | X86_ESCAPE | X86_PREFIX_F3,
    X86_SUBSS = 0x5C | X86_ESCAPE | X86_PREFIX_F3,
    X86_DIVSS = 0x5E | X86_ESCAPE | X86_PREFIX_F3,
    X86_SQRTSS = 0x51 | X86_ESCAPE | X86_PREFIX_F3,
    X86_ADDSD = 0x58 | X86_ESCAPE | X86_PREFIX_F2,
    X86_MULSD = 0x59 | X86_ESCAPE | X86_PREFIX_F2,
    X86_UCOMISS = 0x2E | X86_ESCAPE,
    X86_XORPS = 0x57 | X86_ESCAPE,
    X86_CVTSS2SD = 0x5A | X86_ESCAPE | X86_PREFIX_F3,
    X86_CVTSD2SS = 0x5A | X86_ESCAPE | X86_PREFIX_F2,
    X86_CVTSI2SS = 0x2A | X86_ESCAPE | X86_PREFIX_F3,
    X86_CVTTSS2SI = 0x2C | X86_ESCAPE | X86_PREFIX_F3,

    // These have no operand, or a register in the opcode.
    X86_CMC = 0xF5,
    X86_CDQ = 0x99,
    X86_RET = 0xC3,
    X86_PUSH = 0x50,
    X86_POP = 0x58,
    X86_BSWAP = 0xC8 | X86_ESCAPE | X86_KEEPS_FLAGS,
};

enum x86_kind {
    X86_CONSTANT,
    X86_REGISTER,
    X86_MEMORY,
};

// The constant `value`, the register `base`, or memory at base + (index << scale) + value.
struct x86_operand {
    uint8_t kind;
    uint8_t base, index, scale;
    uint32_t value;
};

// Whoever assembles sees to it that there is room.
struct x86_code {
    uint8_t *bytes;
    uint32_t size;
    uint32_t flag_changes; // counts the instructions that may change the flags
};

static inline struct x86_operand x86_constant(uint32_t value)
{
    return (struct x86_operand){.kind = X86_CONSTANT, .value = value};
}

static inline struct x86_operand x86_register(enum x86_register number)
{
    return (struct x86_operand){.kind = X86_REGISTER, .base = (uint8_t)number};
}

static inline struct x86_operand x86_indexed(enum x86_register base, enum x86_register index,
                                             uint32_t scale, uint32_t offset)
{
    return (struct x86_operand){X86_MEMORY, (uint8_t)base, (uint8_t)index, (uint8_t)scale, offset};
}

static inline struct x86_operand x86_memory(enum x86_register base, size_t offset)
{
    return x86_indexed(base, X86_NO_REGISTER, 0, (uint32_t)offset);
}

static inline bool x86_same(struct x86_operand a, struct x86_operand b)
{
    return a.kind == b.kind && a.base == b.base && a.index == b.index && a.scale == b.scale &&
           a.value == b.value;
}

static inline enum x86_condition x86_opposite(enum x86_condition condition)
{
    return (enum x86_condition)(condition ^ 1);
}

// `other` is a register or memory.
void x86_emit(struct x86_code *code, unsigned opcode, enum x86_register reg,
              struct x86_operand other);
void x86_emit_short(struct x86_code *code, unsigned opcode, enum x86_register reg);
void x86_emit_bare(struct x86_code *code, unsigned opcode);

// Moves keep the flags. One from memory to memory goes through RCX.
void x86_move(struct x86_code *code, struct x86_operand to, struct x86_operand from);
void x86_move_pointer(struct x86_code *code, enum x86_register to, const void *pointer);
void x86_store_byte(struct x86_code *code, struct x86_operand to, uint8_t value);

// At most one operand is memory, and only the second may be a constant.
void x86_arithmetic(struct x86_code *code, unsigned operation, struct x86_operand to,
                    struct x86_operand from);
void x86_test(struct x86_code *code, struct x86_operand a, struct x86_operand b);

void x86_compare_byte(struct x86_code *code, struct x86_operand a, uint8_t value);
void x86_test_bit(struct x86_code *code, struct x86_operand a, uint32_t bit);
void x86_unary(struct x86_code *code, enum x86_unary operation, struct x86_operand a);
void x86_shift(struct x86_code *code, unsigned operation, enum x86_register reg, uint32_t amount);
void x86_shift_by_cl(struct x86_code *code, unsigned operation, enum x86_register reg);
void x86_set(struct x86_code *code, enum x86_condition condition, struct x86_operand byte);

// Places in the code are offsets. A jump is known by its end, and goes on there until it is aimed.
uint32_t x86_jump(struct x86_code *code, enum x86_condition condition);
void x86_aim(struct x86_code *code, uint32_t jump, uint32_t target);
void x86_aim_here(struct x86_code *code, uint32_t jump);
void x86_jump_to(struct x86_code *code, enum x86_condition condition, uint32_t target);
void x86_jump_indirect(struct x86_code *code, struct x86_operand target);

// Fills up with traps.
void x86_align(struct x86_code *code, uint32_t alignment);
