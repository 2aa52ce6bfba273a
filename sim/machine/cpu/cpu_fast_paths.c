#include "cpu_fast_paths.h"

#include "cpu_plain_cases.h"

// Defines a slot function as a call of an inline function with constant arguments.
#define SPECIALISE(name, function, ...)                                                            \
    static void name(struct cpu *cpu, struct slot *slot)                                           \
    {                                                                                              \
        function(cpu, slot, __VA_ARGS__);                                                          \
    }

ALWAYS_INLINE void run(struct cpu *cpu, struct slot *slot)
{
    slot->run(cpu, slot);
}

// --- Leaving a block

// Goes on at `address`, whose slot is `target` unless that is NO_SLOT.
ALWAYS_INLINE void leave(struct cpu *cpu, const struct slot *slot, uint32_t address,
                         uint16_t target)
{
    cpu->executed += slot->after;
    if (target != NO_SLOT && cpu->executed <= cpu->chain_limit) {
        cpu_enter_slot(cpu, target);
    } else {
        cpu->instruction_address = slot->instruction.address;
        cpu->pc = address;
    }
}

ALWAYS_INLINE void jump_to(struct cpu *cpu, const struct slot *slot, uint32_t address)
{
    leave(cpu, slot, address, cpu_slot_at(cpu->blocks, address));
}

ALWAYS_INLINE void jump_if(struct cpu *cpu, struct slot *slot, bool taken)
{
    if (!taken) {
        run(cpu, slot + 1);
        return;
    }
    if (slot->link == NO_SLOT) {
        slot->link = cpu_slot_at(cpu->blocks, slot->instruction.immediate);
    }
    leave(cpu, slot, slot->instruction.immediate, slot->link);
}

void cpu_fast_jump(struct cpu *cpu, struct slot *slot)
{
    jump_if(cpu, slot, true);
}

NEVER_INLINE void general(struct cpu *cpu, struct slot *slot)
{
    const struct instruction *instruction = &slot->instruction;
    cpu->executed += slot->after - 1U;
    cpu_execute(cpu, instruction);
    if (!cpu->attention && cpu->pc == instruction->address + instruction->size) {
        cpu->executed -= slot->after;
        cpu->it_state = 0;
        run(cpu, slot + 1);
    }
}

// --- Branches

static void call(struct cpu *cpu, struct slot *slot)
{
    cpu->r[CPU_LR] = (slot->instruction.address + slot->instruction.size) | 1;
    jump_if(cpu, slot, true);
}

// Neither the return from an exception nor a fault for want of the Thumb bit.
ALWAYS_INLINE bool is_plain_target(uint32_t target)
{
    return (target & 0x80000001) == 1;
}

static void branch_exchange(struct cpu *cpu, struct slot *slot)
{
    uint32_t target = cpu->r[slot->instruction.m];
    if (is_plain_target(target)) {
        jump_to(cpu, slot, target - 1);
    } else {
        general(cpu, slot);
    }
}

static void load_list(struct cpu *cpu, struct slot *slot)
{
    const struct instruction *instruction = &slot->instruction;
    uint32_t size = instruction->amount;
    uint32_t lowest = cpu->r[instruction->n];
    bool returns = instruction->immediate >> CPU_PC != 0;
    const uint8_t *bytes = cpu_readable(cpu, lowest, size);
    if (bytes == NULL || lowest % 4 != 0 ||
        (returns && !is_plain_target(cpu_get_bytes(bytes + size - 4, 4)))) {
        general(cpu, slot);
        return;
    }
    if (instruction->indexing != INDEX_OFFSET) {
        cpu->r[instruction->n] = lowest + size;
    }
    for (uint32_t list = instruction->immediate; list != 0; list &= list - 1, bytes += 4) {
        cpu->r[__builtin_ctz(list)] = cpu_get_bytes(bytes, 4);
    }
    if (returns) {
        jump_to(cpu, slot, cpu->r[CPU_PC] - 1);
    } else {
        run(cpu, slot + 1);
    }
}

ALWAYS_INLINE void branch_on_zero(struct cpu *cpu, struct slot *slot, bool zero)
{
    jump_if(cpu, slot, (cpu->r[slot->instruction.n] == 0) == zero);
}

SPECIALISE(branch_if_zero, branch_on_zero, true)
SPECIALISE(branch_unless_zero, branch_on_zero, false)

ALWAYS_INLINE void branch(struct cpu *cpu, struct slot *slot, enum condition condition)
{
    jump_if(cpu, slot, alu_holds(&cpu->flags, condition));
}

ALWAYS_INLINE void guard(struct cpu *cpu, struct slot *slot, enum condition condition)
{
    if (alu_holds(&cpu->flags, condition)) {
        run(cpu, slot + 1);
    } else {
        run(cpu, slot + 2);
    }
}

// clang-format off
#define EACH_CONDITION(X) \
    X(EQ) X(NE) X(CS) X(CC) X(MI) X(PL) X(VS) X(VC) X(HI) X(LS) X(GE) X(LT) X(GT) X(LE) X(ALWAYS)
// clang-format on

#define DEFINE_CONDITIONAL(name)                                                                   \
    SPECIALISE(branch_##name, branch, CONDITION_##name)                                            \
    SPECIALISE(guard_##name, guard, CONDITION_##name)
#define LIST_CONDITIONAL(name) [CONDITION_##name] = {branch_##name, guard_##name},

EACH_CONDITION(DEFINE_CONDITIONAL)

static const struct {
    slot_function *branch, *guard;
} conditionals[] = {EACH_CONDITION(LIST_CONDITIONAL)};

// --- Instructions that go straight on

// Defines a slot function that tries a plain case with constant arguments.
#define PLAIN(name, function, ...)                                                                 \
    static void name(struct cpu *cpu, struct slot *slot)                                           \
    {                                                                                              \
        if (function(cpu, &slot->instruction, __VA_ARGS__)) {                                      \
            run(cpu, slot + 1);                                                                    \
        } else {                                                                                   \
            general(cpu, slot);                                                                    \
        }                                                                                          \
    }

// clang-format off
#define EACH_OPERAND(X, op) \
    X(op, LSL) X(op, LSR) X(op, ASR) X(op, REGISTER) X(op, IMMEDIATE) X(op, ROTATED_IMMEDIATE)
#define EACH_DATA_FORM(X) \
    EACH_OPERAND(X, AND) EACH_OPERAND(X, BIC) EACH_OPERAND(X, ORR) EACH_OPERAND(X, ORN) \
    EACH_OPERAND(X, EOR) EACH_OPERAND(X, MOV) EACH_OPERAND(X, MVN) EACH_OPERAND(X, ADD) \
    EACH_OPERAND(X, ADC) EACH_OPERAND(X, SUB) EACH_OPERAND(X, SBC) EACH_OPERAND(X, RSB) \
    EACH_OPERAND(X, TST) EACH_OPERAND(X, TEQ) EACH_OPERAND(X, CMP) EACH_OPERAND(X, CMN)
// clang-format on

#define DEFINE_DATA(op, operand)                                                                   \
    PLAIN(op##_##operand, plain_data, OP_##op, OPERAND_##operand, false)                           \
    PLAIN(op##S_##operand, plain_data, OP_##op, OPERAND_##operand, true)
#define LIST_DATA(op, operand) [OP_##op][OPERAND_##operand] = {op##_##operand, op##S_##operand},

EACH_DATA_FORM(DEFINE_DATA)

// The last index is whether it sets the flags.
static slot_function *const data_paths[OP_CMN + 1][OPERAND_COUNT][2] = {EACH_DATA_FORM(LIST_DATA)};

// clang-format off
#define EACH_ADDRESSING(X, op) \
    X(op, IMMEDIATE, OFFSET) X(op, IMMEDIATE, BEFORE) X(op, IMMEDIATE, AFTER) \
    X(op, REGISTER, OFFSET) X(op, LSL, OFFSET)
#define EACH_TRANSFER_FORM(X) \
    EACH_ADDRESSING(X, LDR) EACH_ADDRESSING(X, LDRH) EACH_ADDRESSING(X, LDRSH) \
    EACH_ADDRESSING(X, LDRB) EACH_ADDRESSING(X, LDRSB) EACH_ADDRESSING(X, LDRD) \
    EACH_ADDRESSING(X, STR) EACH_ADDRESSING(X, STRH) EACH_ADDRESSING(X, STRB) \
    EACH_ADDRESSING(X, STRD)
// clang-format on

#define DEFINE_TRANSFER(op, operand, indexing)                                                     \
    PLAIN(op##_##operand##_##indexing, plain_transfer, OP_##op, OPERAND_##operand, INDEX_##indexing)
#define LIST_TRANSFER(op, operand, indexing)                                                       \
    [OP_##op - OP_LDR][OPERAND_##operand][INDEX_##indexing] = op##_##operand##_##indexing,

EACH_TRANSFER_FORM(DEFINE_TRANSFER)

static slot_function *const transfer_paths[OP_STRD - OP_LDR + 1][OPERAND_COUNT][INDEXING_COUNT] = {
    EACH_TRANSFER_FORM(LIST_TRANSFER)};

PLAIN(store_upwards, plain_store_list, false)
PLAIN(store_downwards, plain_store_list, true)
PLAIN(shift_left, plain_result, OP_LSL)
PLAIN(shift_right, plain_result, OP_LSR)
PLAIN(shift_right_signed, plain_result, OP_ASR)
PLAIN(extend_signed_byte, plain_result, OP_SXTAB)
PLAIN(extend_signed_half, plain_result, OP_SXTAH)
PLAIN(extend_byte, plain_result, OP_UXTAB)
PLAIN(extend_half, plain_result, OP_UXTAH)
PLAIN(extract_field, plain_result, OP_UBFX)
PLAIN(multiply_and_add, plain_result, OP_MLA)
PLAIN(bits, plain_result, OP_MOVT)
PLAIN(packed, plain_result, OP_SSAT)

static void multiply(struct cpu *cpu, struct slot *slot)
{
    cpu_execute_multiply(cpu, &slot->instruction);
    run(cpu, slot + 1);
}

// --- Choosing

static slot_function *const single_paths[OPERATION_COUNT] = {
    [OP_LSL] = shift_left,
    [OP_LSR] = shift_right,
    [OP_ASR] = shift_right_signed,
    [OP_UBFX] = extract_field,
    [OP_SXTAB] = extend_signed_byte,
    [OP_SXTAH] = extend_signed_half,
    [OP_UXTAB] = extend_byte,
    [OP_UXTAH] = extend_half,
    [OP_MLA] = multiply_and_add,
    [OP_SDIV] = general, // these two can fault
    [OP_UDIV] = general,
    [OP_LDM] = load_list,
    [OP_STM] = store_upwards,
    [OP_STMDB] = store_downwards,
    [OP_BL] = call,
    [OP_CBZ] = branch_if_zero,
    [OP_CBNZ] = branch_unless_zero,
    [OP_BX] = branch_exchange,
};

// True if it may write SP with a value that is not a multiple of 4, which needs correcting.
static bool may_misalign_stack(const struct instruction *instruction)
{
    enum operation operation = instruction->operation;
    if (operation >= OP_LDM && operation <= OP_STMDB) {
        return (instruction->immediate >> CPU_SP & 1) != 0;
    }
    bool by_words = instruction->operand >= OPERAND_IMMEDIATE && instruction->immediate % 4 == 0;
    if (instruction->d == CPU_SP) {
        return !(by_words && instruction->n == CPU_SP &&
                 (operation == OP_ADD || operation == OP_SUB));
    }
    return instruction->a == CPU_SP ||
           (instruction->n == CPU_SP && instruction->indexing != INDEX_OFFSET && !by_words);
}

static bool is_ordinary(const struct instruction *instruction)
{
    bool uses_pc = instruction->d == CPU_PC || instruction->n == CPU_PC || instruction->m == CPU_PC;
    bool overwrites_base =
        instruction->indexing != INDEX_OFFSET && instruction->d == instruction->n;
    bool may_branch = instruction->operation >= OP_LDM;
    bool splits_it_block = may_branch && instruction_next_it_state(instruction) != 0;
    return !uses_pc && !overwrites_base && !splits_it_block && !may_misalign_stack(instruction);
}

// NULL if there is none.
static slot_function *special_path(const struct instruction *instruction)
{
    enum operation operation = instruction->operation;
    if (single_paths[operation] != NULL) {
        return single_paths[operation];
    }
    if (operation <= OP_CMN) {
        return data_paths[operation][instruction->operand][instruction->sets_flags];
    }
    if (operation >= OP_MOVT && operation <= OP_UXTAH) {
        return bits;
    }
    if (operation >= OP_MLA && operation <= OP_UXTAB16) {
        return operation <= OP_SMLSLD ? multiply : packed;
    }
    if (operation >= OP_LDR && operation <= OP_STRD) {
        return transfer_paths[operation - OP_LDR][instruction->operand][instruction->indexing];
    }
    if (operation == OP_B) {
        return conditionals[instruction->condition].branch;
    }
    return NULL;
}

slot_function *cpu_fast_path(const struct instruction *instruction)
{
    slot_function *path = is_ordinary(instruction) ? special_path(instruction) : NULL;
    return path != NULL ? path : general;
}

slot_function *cpu_fast_guard(enum condition condition)
{
    return conditionals[condition].guard;
}
