// The course of a superblock: conditions, branches and exits.
#include "emit.h"

#include "cpu_execute.h"

#define ENTRY_ALIGNMENT 16

struct x86_operand emit_guest(const struct emitter *emitter, uint32_t number)
{
    if (number < CPU_PC) {
        return frame_home(number);
    }
    return x86_constant(number == CPU_PC ? emitter->step->instruction.address + 4 : 0);
}

enum x86_register emit_in_register(struct emitter *emitter, struct x86_operand value,
                                   enum x86_register spare)
{
    if (value.kind == X86_REGISTER) {
        return value.base;
    }
    x86_move(emitter->code, x86_register(spare), value);
    return spare;
}

// The register in which to work out a value for a guest's register: its own, or RAX.
static enum x86_register register_for(uint32_t number)
{
    return number < CPU_PC && frame_home(number).kind == X86_REGISTER ? frame_home(number).base
                                                                      : RAX;
}

struct stub *emit_stub(struct emitter *emitter, enum x86_condition condition, enum stub_kind kind)
{
    struct stub *stub = &emitter->stubs[emitter->stub_count++];
    *stub = (struct stub){
        .kind = kind,
        .jump = x86_jump(emitter->code, condition),
        .step = emitter->step,
        .lazy = emitter->lazy,
        .flag_changes = emitter->code->flag_changes,
    };
    return stub;
}

// --- Exits

static uint32_t steps_before(const struct emitter *emitter)
{
    return (uint32_t)(emitter->step - emitter->block->steps);
}

static void leave(struct emitter *emitter, struct exit exit)
{
    exit.head = emitter->block->steps[0].instruction.address;
    x86_move(emitter->code, x86_register(RAX),
             x86_constant(code_cache_add_exit(emitter->cache, exit)));
    x86_jump_to(emitter->code, X86_ALWAYS, emitter->cache->way_out);
}

static void exit_before(struct emitter *emitter)
{
    const struct step *step = emitter->step;
    uint32_t done = steps_before(emitter);
    lazy_save(&emitter->lazy, FLAGS_ALL);
    const struct site *site = survey_site(emitter->survey, step->instruction.address);
    bool is_word = cpu_moves_one_word(&step->instruction);
    leave(emitter, (struct exit){.kind = is_word ? EXIT_BEFORE_WORD : EXIT_BEFORE,
                                 .pc = step->instruction.address,
                                 .previous = step[done > 0 ? -1 : 0].instruction.address,
                                 .instruction = step->instruction,
                                 .known_spans = site->spans,
                                 .was_irregular = site->is_irregular,
                                 .uncounted = (uint8_t)done});
}

static void count_steps(struct emitter *emitter)
{
    x86_arithmetic(emitter->code, X86_SUB, IN_FRAME(exchange.budget),
                   x86_constant(steps_before(emitter) + 1));
}

static void exit_to(struct emitter *emitter, uint32_t target, unsigned needed)
{
    lazy_save(&emitter->lazy, needed);
    count_steps(emitter);
    uint32_t jump = x86_jump(emitter->code, X86_NOT_LESS);
    leave(emitter, (struct exit){.kind = EXIT_DIRECT,
                                 .pc = target,
                                 .previous = emitter->step->instruction.address,
                                 .jump = jump});
}

void emit_target(struct emitter *emitter, struct x86_operand target)
{
    if (emitter->step->is_followed) {
        x86_arithmetic(emitter->code, X86_CMP, x86_register(emit_in_register(emitter, target, RCX)),
                       x86_constant(emitter->step->next | 1));
        emit_give_up_if(emitter, X86_NOT_EQUAL);
    } else {
        x86_move(emitter->code, IN_FRAME(exchange.target), target);
    }
}

// Rotating gives the number of the target's halfword, and makes that of an even target too large.
static void exit_to_target(struct emitter *emitter)
{
    struct x86_code *code = emitter->code;
    struct x86_operand entry = x86_register(RAX);
    struct lazy_flags lazy = emitter->lazy; // a conditional branch may go on with these
    lazy_save(&lazy, FLAGS_ALL);
    count_steps(emitter);
    uint32_t spent = x86_jump(code, X86_LESS);
    x86_move(code, entry, IN_FRAME(exchange.target));
    x86_arithmetic(code, X86_SUB, entry, x86_constant(emitter->survey->start + 1));
    x86_shift(code, X86_ROR, RAX, 1);
    x86_arithmetic(code, X86_CMP, entry, x86_constant(emitter->survey->size / 2));
    uint32_t outside = x86_jump(code, X86_NOT_BELOW);
    x86_move_pointer(code, RCX, emitter->cache->entries);
    x86_move(code, entry, x86_indexed(RCX, RAX, 2, 0));
    x86_test(code, entry, entry);
    uint32_t untranslated = x86_jump(code, X86_EQUAL);
    x86_arithmetic(code, X86_ADD | X86_WIDE, entry, IN_FRAME(code));
    x86_jump_indirect(code, entry);
    x86_aim_here(code, spent);
    x86_aim_here(code, outside);
    x86_aim_here(code, untranslated);
    const struct instruction *instruction = &emitter->step->instruction;
    leave(emitter, (struct exit){.kind = EXIT_INDIRECT,
                                 .pc = instruction->address + instruction->size,
                                 .previous = instruction->address});
}

// --- Branches

static void link(struct emitter *emitter)
{
    const struct instruction *instruction = &emitter->step->instruction;
    x86_move(emitter->code, frame_home(CPU_LR),
             x86_constant((instruction->address + instruction->size) | 1));
}

// Leaves by the way that the superblock does not go.
static void branch_if(struct emitter *emitter, enum x86_condition taken)
{
    const struct step *step = emitter->step;
    const struct instruction *instruction = &step->instruction;
    struct stub *stub =
        emit_stub(emitter, step->is_followed ? x86_opposite(taken) : taken, STUB_BRANCH);
    stub->target =
        step->is_followed ? instruction->address + instruction->size : instruction->immediate;
}

static void branch_directly(struct emitter *emitter)
{
    const struct instruction *instruction = &emitter->step->instruction;
    if (instruction->operation >= OP_CBZ) {
        struct x86_operand n =
            x86_register(emit_in_register(emitter, frame_home(instruction->n), RCX));
        x86_test(emitter->code, n, n);
        branch_if(emitter, instruction->operation == OP_CBZ ? X86_EQUAL : X86_NOT_EQUAL);
    } else if (step_is_conditional(emitter->step)) {
        branch_if(emitter, lazy_test(&emitter->lazy, instruction->condition));
    } else if (instruction->operation == OP_BL) {
        link(emitter);
    }
}

static void branch_by_table(struct emitter *emitter)
{
    const struct instruction *instruction = &emitter->step->instruction;
    struct x86_operand entry = emit_access(emitter);
    x86_emit(emitter->code, instruction->operation == OP_TBH ? X86_LOAD_U16 : X86_LOAD_U8, RCX,
             entry);
    x86_emit(emitter->code, X86_LEA, RCX, x86_indexed(RCX, RCX, 0, (instruction->address + 4) | 1));
    emit_target(emitter, x86_register(RCX));
}

// --- Steps

static bool has_one_result(const struct instruction *instruction)
{
    return instruction->operation <= OP_MLS && instruction->d != CPU_ZERO;
}

static void compute(struct emitter *emitter, enum x86_register to)
{
    if (emitter->step->instruction.operation <= OP_CMN) {
        emit_data(emitter, to);
    } else {
        emit_bits(emitter, to);
    }
}

// The stack pointer has no low bits.
static bool may_misalign_stack(const struct step *step)
{
    const struct instruction *instruction = &step->instruction;
    struct instruction without_base = *instruction;
    without_base.indexing = INDEX_OFFSET;
    if (!(effects_registers_written(&without_base) >> CPU_SP & 1)) {
        return instruction->n == CPU_SP && step->access.shape.base_advance % 4 != 0;
    }
    bool adds = instruction->operation == OP_ADD || instruction->operation == OP_SUB;
    return !adds || instruction->n != CPU_SP || instruction->operand < OPERAND_IMMEDIATE ||
           instruction->immediate % 4 != 0;
}

static void perform(struct emitter *emitter)
{
    const struct step *step = emitter->step;
    const struct instruction *instruction = &step->instruction;
    enum operation operation = instruction->operation;
    if (operation <= OP_MLS) {
        enum x86_register to = register_for(instruction->d);
        compute(emitter, to);
        if (has_one_result(instruction)) {
            x86_move(emitter->code, frame_home(instruction->d), x86_register(to));
        }
    } else if (operation == OP_SSAT || operation == OP_USAT) {
        emit_saturation(emitter);
    } else if (operation < OP_LDR) {
        emit_multiplication(emitter);
    } else if (operation <= OP_STMDB) {
        emit_transfer(emitter);
    } else if (operation == OP_BX || operation == OP_BLX) {
        emit_target(emitter, emit_guest(emitter, instruction->m));
    } else if (operation == OP_TBB || operation == OP_TBH) {
        branch_by_table(emitter);
    } else if (instruction_uses_fpu(instruction)) {
        emit_float(emitter);
    }
    if (operation == OP_BLX) {
        link(emitter);
    }
    if (may_misalign_stack(step)) {
        x86_arithmetic(emitter->code, X86_AND, frame_home(CPU_SP), x86_constant(~3U));
    }
    if (effects_branches(instruction) && !step->is_followed) {
        exit_to_target(emitter);
    }
}

// Without a jump, since the conditions of such instructions are the hard ones to predict.
static void select_result(struct emitter *emitter)
{
    const struct instruction *instruction = &emitter->step->instruction;
    struct x86_operand d = frame_home(instruction->d);
    compute(emitter, RAX);
    enum x86_condition holds = lazy_test(&emitter->lazy, instruction->condition);
    if (d.kind == X86_REGISTER) {
        x86_emit(emitter->code, X86_CMOV + holds, d.base, x86_register(RAX));
    } else {
        x86_emit(emitter->code, X86_CMOV + x86_opposite(holds), RAX, d);
        x86_move(emitter->code, d, x86_register(RAX));
    }
}

// Where the two ways meet, the flags must be in the same places.
static void perform_if(struct emitter *emitter)
{
    const struct step *step = emitter->step;
    struct x86_code *code = emitter->code;
    unsigned changing = effects_flags_written(&step->instruction) & step->needed_after;
    lazy_save(&emitter->lazy, changing);
    enum x86_condition holds = lazy_test(&emitter->lazy, step->instruction.condition);
    struct lazy_flags before = emitter->lazy;
    uint32_t flag_changes = code->flag_changes;
    uint32_t skip = x86_jump(code, x86_opposite(holds));
    perform(emitter);
    lazy_save(&emitter->lazy, changing);
    x86_aim_here(code, skip);
    emitter->lazy = before;
    lazy_forget(&emitter->lazy, changing);
    code->flag_changes += code->flag_changes != flag_changes;
}

static void emit_step(struct emitter *emitter)
{
    const struct step *step = emitter->step;
    const struct instruction *instruction = &step->instruction;
    unsigned replaced = step_is_conditional(step) ? 0 : effects_flags_written(instruction);
    emitter->lazy.origin++;
    lazy_protect(&emitter->lazy, step->needed_after & ~replaced,
                 effects_registers_written(instruction));
    if (effects_branches_directly(instruction)) {
        branch_directly(emitter);
    } else if (!step_is_conditional(step)) {
        perform(emitter);
    } else if (has_one_result(instruction) && !instruction->sets_flags &&
               instruction->d != CPU_SP) {
        select_result(emitter);
    } else if (step->is_followed) {
        branch_if(emitter, lazy_test(&emitter->lazy, instruction->condition));
        perform(emitter);
    } else {
        perform_if(emitter);
    }
    lazy_forget(&emitter->lazy, ~step->needed_after);
}

static void emit_stubs(struct emitter *emitter, enum stub_kind kind)
{
    for (uint32_t i = 0; i < emitter->stub_count; i++) {
        const struct stub *stub = &emitter->stubs[i];
        if (stub->kind != kind) {
            continue;
        }
        x86_aim_here(emitter->code, stub->jump);
        emitter->step = stub->step;
        emitter->lazy = stub->lazy;
        emitter->code->flag_changes = stub->flag_changes;
        if (kind == STUB_BRANCH) {
            exit_to(emitter, stub->target, stub->step->needed_aside);
            continue;
        }
        if (kind == STUB_OTHER_SPANS) {
            emit_other_spans(emitter, stub);
        }
        exit_before(emitter);
    }
}

void emit_superblock(struct emitter *emitter, const struct superblock *block)
{
    emitter->block = block;
    emitter->lazy = (struct lazy_flags){.code = emitter->code};
    emitter->fpu_readiness = FPU_UNCLAIMED;
    emitter->stub_count = 0;
    x86_align(emitter->code, ENTRY_ALIGNMENT);
    uint32_t entry = emitter->code->size;
    for (uint32_t i = 0; i < block->count; i++) {
        emitter->step = &block->steps[i];
        if (emitter->step->is_interpreted) {
            exit_before(emitter);
        } else {
            emit_step(emitter);
        }
    }
    if (block->goes_on) {
        exit_to(emitter, emitter->step->next, block->needed_at_end);
    }
    emit_stubs(emitter, STUB_BRANCH);
    emit_stubs(emitter, STUB_OTHER_SPANS);
    emit_stubs(emitter, STUB_BEFORE);
    code_cache_add_entry(emitter->cache, block->steps[0].instruction.address, entry);
}
