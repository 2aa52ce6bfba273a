// Loads and stores. Every access is either checked here or lies in a range that was, so that no
// program reaches outside the spans.
#include "emit.h"

static const struct span *span_of(const struct emitter *emitter, uint32_t number)
{
    return &emitter->survey->spans.items[number];
}

// --- Checks

static void check_alignment(struct emitter *emitter, struct x86_operand address)
{
    uint32_t alignment = emitter->step->access.alignment;
    if (alignment == 1) {
        return;
    }
    enum x86_register holder = address.base;
    if (address.value % alignment != 0) {
        holder = RCX;
        x86_emit(emitter->code, X86_LEA, holder, address);
    }
    x86_test(emitter->code, x86_register(holder), x86_constant(alignment - 1));
    emit_give_up_if(emitter, X86_NOT_EQUAL);
}

// The base register serves as it is, so the access does not wait for the check.
static struct x86_operand access_from_base(struct emitter *emitter)
{
    const struct access_plan *plan = &emitter->step->access;
    const struct span *span = span_of(emitter, plan->span);
    enum x86_register base =
        emit_in_register(emitter, frame_home(emitter->step->instruction.n), RAX);
    if (plan->check == CHECK_BASE) {
        x86_emit(emitter->code, X86_LEA, RCX, x86_memory(base, (uint32_t)plan->low - span->start));
        x86_arithmetic(emitter->code, X86_CMP, x86_register(RCX),
                       x86_constant(span->size - (uint32_t)(plan->high - plan->low)));
        emit_give_up_if(emitter, X86_ABOVE);
    }
    check_alignment(emitter, x86_memory(base, plan->shape.offset));
    return x86_indexed(ANCHOR, base, 0,
                       (uint32_t)span->distance - span->start + plan->shape.offset);
}

// Leaves the address less `origin` in RAX.
static void find_offset(struct emitter *emitter, uint32_t origin)
{
    const struct instruction *instruction = &emitter->step->instruction;
    const struct access_shape *shape = &emitter->step->access.shape;
    enum x86_register base = emit_in_register(emitter, emit_guest(emitter, instruction->n), RAX);
    struct x86_operand sum = x86_memory(base, shape->offset - origin);
    if (shape->is_indexed) {
        sum = x86_indexed(base, emit_in_register(emitter, frame_home(instruction->m), RCX),
                          instruction->operation == OP_TBH ? 1 : instruction->amount, 0 - origin);
    }
    x86_emit(emitter->code, X86_LEA, RAX, sum);
}

static struct x86_operand access_by_address(struct emitter *emitter)
{
    const struct access_plan *plan = &emitter->step->access;
    if (plan->spans == 0) {
        emit_give_up_if(emitter, X86_ALWAYS);
        return x86_memory(ANCHOR, 0);
    }
    const struct span *span = span_of(emitter, plan->span);
    find_offset(emitter, span->start);
    check_alignment(emitter, x86_memory(RAX, span->start));
    x86_arithmetic(emitter->code, X86_CMP, x86_register(RAX),
                   x86_constant(span->size - plan->shape.bytes));
    emit_stub(emitter, X86_ABOVE, STUB_OTHER_SPANS);
    return x86_indexed(ANCHOR, RAX, 0, (uint32_t)span->distance);
}

// Changes RAX so that the access, which was made for the first span, gets to the right one.
void emit_other_spans(struct emitter *emitter, const struct stub *stub)
{
    struct x86_code *code = emitter->code;
    const struct access_plan *plan = &stub->step->access;
    const struct span *first = span_of(emitter, plan->span);
    for (uint32_t left = plan->spans & ~(1U << plan->span); left != 0; left &= left - 1) {
        const struct span *span = span_of(emitter, (uint32_t)__builtin_ctz(left));
        x86_emit(code, X86_LEA, RCX, x86_memory(RAX, first->start - span->start));
        x86_arithmetic(code, X86_CMP, x86_register(RCX),
                       x86_constant(span->size - plan->shape.bytes));
        uint32_t outside = x86_jump(code, X86_ABOVE);
        x86_emit(code, X86_LEA | X86_WIDE, RAX,
                 x86_memory(RCX, (uint32_t)(span->distance - first->distance)));
        x86_jump_to(code, X86_ALWAYS, stub->jump);
        x86_aim_here(code, outside);
    }
}

struct x86_operand emit_access(struct emitter *emitter)
{
    return emitter->step->access.check == CHECK_ADDRESS ? access_by_address(emitter)
                                                        : access_from_base(emitter);
}

// --- Transfers

static void load(struct emitter *emitter, unsigned opcode, uint32_t number, struct x86_operand from)
{
    if (number != CPU_PC) {
        struct x86_operand home = frame_home(number);
        enum x86_register to = home.kind == X86_REGISTER ? home.base : RCX;
        x86_emit(emitter->code, opcode, to, from);
        x86_move(emitter->code, home, x86_register(to));
    }
}

static void store(struct emitter *emitter, unsigned opcode, uint32_t number, struct x86_operand to)
{
    x86_emit(emitter->code, opcode, emit_in_register(emitter, frame_home(number), RCX), to);
}

static uint32_t list_words(const struct instruction *instruction, uint8_t *numbers)
{
    if (instruction->operation <= OP_STRD) {
        numbers[0] = instruction->d;
        numbers[1] = instruction->a;
        return 2;
    }
    uint32_t count = 0;
    for (uint32_t list = instruction->immediate; list != 0; list &= list - 1) {
        numbers[count++] = (uint8_t)__builtin_ctz(list);
    }
    return count;
}

// True if it loads its own base.
static bool transfer_words(struct emitter *emitter, struct x86_operand place)
{
    const struct step *step = emitter->step;
    bool writes = step->access.shape.writes;
    uint8_t numbers[CPU_PC + 1] = {0};
    uint32_t count = list_words(&step->instruction, numbers);
    bool loads_base = false;
    for (uint32_t i = 0; i < count && !writes; i++) {
        loads_base |= numbers[i] == step->instruction.n;
    }
    if (loads_base && place.index != RAX) {
        x86_move(emitter->code, x86_register(RAX), x86_register(place.index));
        place.index = RAX;
    }
    for (uint32_t i = 0; i < count; i++, place.value += 4) {
        (writes ? store : load)(emitter, writes ? X86_STORE : X86_LOAD, numbers[i], place);
    }
    return loads_base;
}

void emit_write_back(struct emitter *emitter)
{
    uint32_t advance = emitter->step->access.shape.base_advance;
    if (advance != 0) {
        x86_arithmetic(emitter->code, X86_ADD, frame_home(emitter->step->instruction.n),
                       x86_constant(advance));
    }
}

void emit_transfer(struct emitter *emitter)
{
    static const uint16_t opcodes[] = {X86_LOAD,    X86_LOAD_U16, X86_LOAD_S16, X86_LOAD_U8,
                                       X86_LOAD_S8, X86_STORE,    X86_STORE_16, X86_STORE_8};
    const struct step *step = emitter->step;
    const struct instruction *instruction = &step->instruction;
    struct x86_operand place = emit_access(emitter);
    if (effects_branches(instruction)) {
        struct x86_operand last_word = place;
        last_word.value += step->access.shape.bytes - 4;
        emit_target(emitter, last_word);
    }
    if (instruction->operation <= OP_STRB) {
        (step->access.shape.writes ? store : load)(
            emitter, opcodes[instruction->operation - OP_LDR], instruction->d, place);
    } else if (transfer_words(emitter, place)) {
        return;
    }
    emit_write_back(emitter);
}
