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

// On the way in and out, the anchor's register is free to point at these.
#define IN_CPU(member) x86_memory(ANCHOR, offsetof(struct cpu, member))
#define IN_EXCHANGE(member) x86_memory(ANCHOR, offsetof(struct exchange, member))

static void copy_byte(struct x86_code *code, struct x86_operand to, struct x86_operand from)
{
    x86_emit(code, X86_LOAD_U8, RCX, from);
    x86_emit(code, X86_STORE_8, RCX, to);
}

static struct x86_operand register_in_cpu(uint32_t number)
{
    return x86_memory(ANCHOR, offsetof(struct cpu, r) + sizeof(uint32_t) * number);
}

// Leaves the target in RAX.
static void fill_frame(struct x86_code *code, struct cpu *cpu, struct exchange *exchange)
{
    x86_move_pointer(code, ANCHOR, exchange);
    x86_move(code, IN_FRAME(exchange.budget), IN_EXCHANGE(budget));
    copy_byte(code, IN_FRAME(exchange.fpu_readiness), IN_EXCHANGE(fpu_readiness));
    x86_move(code, x86_register(RAX), IN_EXCHANGE(target));
    x86_move_pointer(code, ANCHOR, cpu);
    x86_move(code, IN_FRAME(result), IN_CPU(flags.sign));
    copy_byte(code, IN_FRAME(carry), IN_CPU(flags.carry));
    copy_byte(code, IN_FRAME(overflow), IN_CPU(flags.overflow));
    for (uint32_t number = 0; number < CPU_PC; number++) {
        x86_move(code, frame_home(number), register_in_cpu(number));
    }
}

static void empty_frame(struct x86_code *code, struct cpu *cpu, struct exchange *exchange)
{
    x86_move_pointer(code, ANCHOR, exchange);
    x86_move(code, IN_EXCHANGE(budget), IN_FRAME(exchange.budget));
    x86_move(code, IN_EXCHANGE(target), IN_FRAME(exchange.target));
    x86_move_pointer(code, ANCHOR, cpu);
    x86_move(code, x86_register(RCX), IN_FRAME(result));
    x86_move(code, IN_CPU(flags.sign), x86_register(RCX));
    x86_move(code, IN_CPU(flags.nonzero), x86_register(RCX));
    copy_byte(code, IN_CPU(flags.carry), IN_FRAME(carry));
    copy_byte(code, IN_CPU(flags.overflow), IN_FRAME(overflow));
    for (uint32_t number = 0; number < CPU_PC; number++) {
        x86_move(code, register_in_cpu(number), frame_home(number));
    }
}

uint32_t frame_assemble(struct x86_code *code, struct cpu *cpu, struct exchange *exchange,
                        const uint8_t *anchor)
{
    for (size_t i = 0; i < COUNT_OF(saved_for_caller); i++) {
        x86_emit_short(code, X86_PUSH, saved_for_caller[i]);
    }
    x86_arithmetic(code, X86_SUB | X86_WIDE, x86_register(RSP), x86_constant(sizeof(struct frame)));
    fill_frame(code, cpu, exchange);
    x86_move(code, IN_FRAME(longest_shift), x86_constant(LONGEST_SHIFT));
    x86_move_pointer(code, ANCHOR, anchor);
    x86_move_pointer(code, RCX, code->bytes);
    x86_emit(code, X86_STORE | X86_WIDE, RCX, IN_FRAME(code));
    x86_arithmetic(code, X86_ADD | X86_WIDE, x86_register(RAX), x86_register(RCX));
    x86_jump_indirect(code, x86_register(RAX));

    uint32_t way_out = code->size;
    empty_frame(code, cpu, exchange);
    x86_arithmetic(code, X86_ADD | X86_WIDE, x86_register(RSP), x86_constant(sizeof(struct frame)));
    for (size_t i = COUNT_OF(saved_for_caller); i-- > 0;) {
        x86_emit_short(code, X86_POP, saved_for_caller[i]);
    }
    x86_emit_bare(code, X86_RET);
    return way_out;
}
