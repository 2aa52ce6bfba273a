#include "x86.h"

#include "cpu_access.h"

#define REX 0x40U
#define MOD_OFFSET_8 0x40U
#define MOD_OFFSET_32 0x80U
#define MOD_REGISTER 0xC0U
#define TRAP 0xCC

static void put(struct x86_code *code, uint32_t size, uint32_t value)
{
    cpu_put_bytes(code->bytes + code->size, size, value);
    code->size += size;
}

static bool fits_byte(uint32_t value)
{
    return value + 0x80 <= 0xFF;
}

// `extensions` are the fourth bits of the register, the index and the base.
static void put_opcode(struct x86_code *code, unsigned opcode, uint32_t extensions)
{
    if (opcode & X86_PREFIX_66) {
        put(code, 1, 0x66);
    } else if (opcode & (X86_PREFIX_F2 | X86_PREFIX_F3)) {
        put(code, 1, opcode & X86_PREFIX_F2 ? 0xF2 : 0xF3);
    }
    extensions |= opcode & X86_WIDE ? 8 : 0;
    if (extensions != 0 || (opcode & X86_LOW_BYTES)) {
        put(code, 1, REX | extensions);
    }
    if (opcode & X86_ESCAPE) {
        put(code, 1, 0x0F);
    }
    put(code, 1, opcode & 0xFF);
    code->flag_changes += !(opcode & X86_KEEPS_FLAGS);
}

// The low bits of RSP as a base announce an index byte, and as an index mean none. Those of RBP
// cannot go without an offset.
static void put_address(struct x86_code *code, uint32_t reg, struct x86_operand memory)
{
    uint32_t base = memory.base % 8;
    uint32_t mod = fits_byte(memory.value) ? MOD_OFFSET_8 : MOD_OFFSET_32;
    if (memory.value == 0 && base != RBP) {
        mod = 0;
    }
    if (memory.index != X86_NO_REGISTER || base == RSP) {
        uint32_t index = memory.index != X86_NO_REGISTER ? memory.index % 8 : RSP;
        put(code, 1, mod | reg << 3 | RSP);
        put(code, 1, (uint32_t)memory.scale << 6 | index << 3 | base);
    } else {
        put(code, 1, mod | reg << 3 | base);
    }
    if (mod != 0) {
        put(code, mod == MOD_OFFSET_8 ? 1 : 4, memory.value);
    }
}

void x86_emit(struct x86_code *code, unsigned opcode, enum x86_register reg,
              struct x86_operand other)
{
    put_opcode(code, opcode, (reg & 8) >> 1 | (other.index & 8) >> 2 | (other.base & 8) >> 3);
    if (other.kind == X86_REGISTER) {
        put(code, 1, MOD_REGISTER | reg % 8 << 3 | other.base % 8);
    } else {
        put_address(code, reg % 8, other);
    }
}

// In a group of instructions with one opcode, the register's field says which is meant.
static void emit_member(struct x86_code *code, unsigned opcode, unsigned member,
                        struct x86_operand other)
{
    x86_emit(code, opcode | (member & X86_WIDE), (enum x86_register)(member % 8), other);
}

void x86_emit_short(struct x86_code *code, unsigned opcode, enum x86_register reg)
{
    put_opcode(code, opcode + reg % 8, reg / 8);
}

void x86_emit_bare(struct x86_code *code, unsigned opcode)
{
    put_opcode(code, opcode, 0);
}

void x86_move(struct x86_code *code, struct x86_operand to, struct x86_operand from)
{
    if (x86_same(to, from)) {
        return;
    }
    if (from.kind == X86_CONSTANT) {
        if (to.kind == X86_REGISTER) {
            x86_emit_short(code, 0xB8 | X86_KEEPS_FLAGS, to.base);
        } else {
            emit_member(code, 0xC7 | X86_KEEPS_FLAGS, 0, to);
        }
        put(code, 4, from.value);
    } else if (to.kind == X86_REGISTER) {
        x86_emit(code, X86_LOAD, to.base, from);
    } else if (from.kind == X86_REGISTER) {
        x86_emit(code, X86_STORE, from.base, to);
    } else {
        x86_emit(code, X86_LOAD, RCX, from);
        x86_emit(code, X86_STORE, RCX, to);
    }
}

void x86_move_pointer(struct x86_code *code, enum x86_register to, const void *pointer)
{
    uint64_t value = (uintptr_t)pointer;
    x86_emit_short(code, 0xB8 | X86_WIDE | X86_KEEPS_FLAGS, to);
    put(code, 4, (uint32_t)value);
    put(code, 4, (uint32_t)(value >> 32));
}

void x86_store_byte(struct x86_code *code, struct x86_operand to, uint8_t value)
{
    emit_member(code, 0xC6 | X86_KEEPS_FLAGS, 0, to);
    put(code, 1, value);
}

void x86_arithmetic(struct x86_code *code, unsigned operation, struct x86_operand to,
                    struct x86_operand from)
{
    unsigned row = operation % 8 << 3 | (operation & X86_WIDE);
    if (from.kind == X86_CONSTANT) {
        emit_member(code, fits_byte(from.value) ? 0x83 : 0x81, operation, to);
        put(code, fits_byte(from.value) ? 1 : 4, from.value);
    } else if (to.kind == X86_REGISTER) {
        x86_emit(code, row | 3, to.base, from);
    } else {
        x86_emit(code, row | 1, from.base, to);
    }
}

void x86_test(struct x86_code *code, struct x86_operand a, struct x86_operand b)
{
    if (b.kind == X86_CONSTANT) {
        emit_member(code, 0xF7, 0, a);
        put(code, 4, b.value);
    } else if (b.kind == X86_REGISTER) {
        x86_emit(code, X86_TEST, b.base, a);
    } else {
        x86_emit(code, X86_TEST, a.base, b);
    }
}

void x86_compare_byte(struct x86_code *code, struct x86_operand a, uint8_t value)
{
    emit_member(code, 0x80, X86_CMP, a);
    put(code, 1, value);
}

void x86_test_bit(struct x86_code *code, struct x86_operand a, uint32_t bit)
{
    emit_member(code, 0xBA | X86_ESCAPE, 4, a);
    put(code, 1, bit);
}

void x86_unary(struct x86_code *code, enum x86_unary operation, struct x86_operand a)
{
    emit_member(code, 0xF7 | (operation == X86_NOT ? X86_KEEPS_FLAGS : 0), operation, a);
}

void x86_shift(struct x86_code *code, unsigned operation, enum x86_register reg, uint32_t amount)
{
    if (amount != 0) {
        emit_member(code, 0xC1, operation, x86_register(reg));
        put(code, 1, amount);
    }
}

void x86_shift_by_cl(struct x86_code *code, unsigned operation, enum x86_register reg)
{
    emit_member(code, 0xD3, operation, x86_register(reg));
}

void x86_set(struct x86_code *code, enum x86_condition condition, struct x86_operand byte)
{
    emit_member(code, (0x90 + condition) | X86_ESCAPE | X86_KEEPS_FLAGS, 0, byte);
}

uint32_t x86_jump(struct x86_code *code, enum x86_condition condition)
{
    unsigned opcode = condition == X86_ALWAYS ? 0xE9 : (0x80 + condition) | X86_ESCAPE;
    put_opcode(code, opcode | X86_KEEPS_FLAGS, 0);
    put(code, 4, 0);
    return code->size;
}

void x86_aim(struct x86_code *code, uint32_t jump, uint32_t target)
{
    cpu_put_bytes(code->bytes + jump - 4, 4, target - jump);
}

void x86_aim_here(struct x86_code *code, uint32_t jump)
{
    x86_aim(code, jump, code->size);
}

void x86_jump_to(struct x86_code *code, enum x86_condition condition, uint32_t target)
{
    x86_aim(code, x86_jump(code, condition), target);
}

void x86_jump_indirect(struct x86_code *code, struct x86_operand target)
{
    emit_member(code, 0xFF, 4, target);
}

void x86_align(struct x86_code *code, uint32_t alignment)
{
    while (code->size % alignment != 0) {
        put(code, 1, TRAP);
    }
}
