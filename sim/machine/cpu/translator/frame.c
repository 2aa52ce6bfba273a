#include "frame.h"

#include "allocation.h"

#define FIRST_UNMAPPED 9 // compilers use r9 to r11 least
#define LONGEST_SHIFT 33 // all longer ones have the same result and carry

static const enum x86_register saved_for_caller[] = {RBX, RBP, RSI, RDI, R12, R13, R14, R15};

struct x86_operand frame_home(uint32_t number)
{
    static const uint8_t hosts[CPU_PC] = {
        RSI, RDI, RDX, RBX, RBP, R8, R9, R10, R11, [12] = R12, [CPU_SP] = R14, [CPU_LR] = R13,
    };
    if (number - FIRST_UNMAPPED < UNMAPPED_REGISTERS) {
        return x86_memory(RSP, offsetof(struct frame, registers) + 4 * (number - FIRST_UNMAPPED));
    }
    return x86_register(hosts[number]);
}

// The anchor's register is free at these times.
static void copy_state(struct x86_code *code, struct cpu *cpu, struct exchange *exchange,
                       bool inwards)
{
    x86_move_pointer(code, ANCHOR, exchange);
    for (size_t offset = 0; offset < sizeof *exchange; offset += 4) {
        // Reading more than was just written would stall the host.
        bool is_byte = offset == offsetof(struct exchange, carry) ||
                       offset == offsetof(struct exchange, overflow);
        x86_emit(code, is_byte ? X86_LOAD_U8 : X86_LOAD, RCX,
                 x86_memory(inwards ? ANCHOR : RSP, offset));
        x86_emit(code, X86_STORE, RCX, x86_memory(inwards ? RSP : ANCHOR, offset));
    }
    x86_move_pointer(code, ANCHOR, cpu->r);
    for (uint32_t number = 0; number < CPU_PC; number++) {
        struct x86_operand inside = frame_home(number);
        struct x86_operand outside = x86_memory(ANCHOR, 4 * (size_t)number);
        x86_move(code, inwards ? inside : outside, inwards ? outside : inside);
    }
}

uint32_t frame_assemble(struct x86_code *code, struct cpu *cpu, struct exchange *exchange,
                        const uint8_t *anchor)
{
    for (size_t i = 0; i < COUNT_OF(saved_for_caller); i++) {
        x86_emit_short(code, X86_PUSH, saved_for_caller[i]);
    }
    x86_arithmetic(code, X86_SUB | X86_WIDE, x86_register(RSP), x86_constant(sizeof(struct frame)));
    copy_state(code, cpu, exchange, true);
    x86_move(code, IN_FRAME(longest_shift), x86_constant(LONGEST_SHIFT));
    x86_move_pointer(code, ANCHOR, anchor);
    x86_move_pointer(code, RCX, code->bytes);
    x86_emit(code, X86_STORE | X86_WIDE, RCX, IN_FRAME(code));
    x86_move(code, x86_register(RAX), IN_FRAME(exchange.target));
    x86_arithmetic(code, X86_ADD | X86_WIDE, x86_register(RAX), x86_register(RCX));
    x86_jump_indirect(code, x86_register(RAX));

    uint32_t way_out = code->size;
    copy_state(code, cpu, exchange, false);
    x86_arithmetic(code, X86_ADD | X86_WIDE, x86_register(RSP), x86_constant(sizeof(struct frame)));
    for (size_t i = COUNT_OF(saved_for_caller); i-- > 0;) {
        x86_emit_short(code, X86_POP, saved_for_caller[i]);
    }
    x86_emit_bare(code, X86_RET);
    return way_out;
}
