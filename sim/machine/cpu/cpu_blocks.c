#include "cpu_blocks.h"

#include "allocation.h"
#include "cpu_access.h"
#include "cpu_decode.h"
#include "cpu_fast_paths.h"

#include <stdlib.h>
#include <string.h>

// A block ends after so many instructions, or up to four later, since it never splits an IT block.
#define USUAL_INSTRUCTIONS 40
#define MOST_INSTRUCTIONS (USUAL_INSTRUCTIONS + 4)
#define MOST_SLOTS (2 * MOST_INSTRUCTIONS + 1)
#define MOST_BYTES (4 * MOST_INSTRUCTIONS)

#define CHAIN_INSTRUCTIONS 1000

void cpu_blocks_cover(struct cpu_blocks *blocks, uint32_t start, uint32_t size)
{
    free(blocks->entries);
    blocks->start = start;
    blocks->size = size > MOST_BYTES ? size - MOST_BYTES : 0; // so that no block runs off the end
    blocks->entries = allocate_zeroed(size / 2 + 1, sizeof *blocks->entries);
    blocks->used = NO_SLOT + 1;
}

void cpu_blocks_forget(struct cpu_blocks *blocks)
{
    if (blocks->used > NO_SLOT + 1) {
        memset(blocks->entries, 0, blocks->size + 1);
    }
    blocks->used = NO_SLOT + 1;
}

// A block in the making.
struct builder {
    struct cpu_blocks *blocks;
    uint32_t entry; // the first address that no slot accounts for yet
    bool enterable; // that address is outside an IT block
    uint8_t before, count;
};

static void append(struct builder *builder, slot_function *run,
                   const struct instruction *instruction)
{
    struct cpu_blocks *blocks = builder->blocks;
    uint32_t offset = builder->entry - blocks->start;
    if (builder->enterable && offset < blocks->size && blocks->entries[offset / 2] == NO_SLOT) {
        blocks->entries[offset / 2] = (uint16_t)blocks->used;
    }
    blocks->slots[blocks->used++] =
        (struct slot){run, *instruction, NO_SLOT, builder->before, builder->count};
}

static void translate(struct builder *builder, const struct instruction *instruction)
{
    builder->count++;
    // IT has done its work at decoding. These two only need counting, which the next slot does.
    if (instruction->operation == OP_IT || instruction->operation == OP_NOP) {
        return;
    }
    if (instruction->condition != CONDITION_ALWAYS && instruction->operation != OP_B) {
        append(builder, cpu_fast_guard(instruction->condition), instruction);
    }
    append(builder, cpu_fast_path(instruction), instruction);
    builder->entry = instruction->address + instruction->size;
    builder->enterable = instruction_next_it_state(instruction) == 0;
    builder->before = builder->count;
}

// After these, what follows in memory may well be data.
static bool always_leaves(const struct instruction *instruction)
{
    enum operation operation = instruction->operation;
    bool pops_pc = operation == OP_LDM && instruction->immediate >> CPU_PC != 0;
    return instruction->condition == CONDITION_ALWAYS &&
           (operation == OP_B || operation == OP_BL ||
            (operation >= OP_BX && operation <= OP_TBH) || operation == OP_UDF ||
            operation == OP_UNKNOWN || pops_pc || instruction->d == CPU_PC);
}

static void build_block(struct cpu *cpu, uint32_t address)
{
    struct cpu_blocks *blocks = cpu->blocks;
    if (blocks->used + MOST_SLOTS > BLOCK_SLOT_COUNT) {
        cpu_blocks_forget(blocks);
    }
    struct builder builder = {.blocks = blocks, .entry = address, .enterable = true};
    uint8_t it_state = 0;
    bool left = false;
    while (it_state != 0 || (builder.count < USUAL_INSTRUCTIONS && !left)) {
        uint32_t opcode = 0;
        cpu_fetch(cpu, address, &opcode);
        struct instruction instruction = cpu_decode(cpu->decoder, opcode, address, it_state);
        translate(&builder, &instruction);
        left = always_leaves(&instruction);
        it_state = instruction_next_it_state(&instruction);
        address += instruction.size;
    }
    // A branch that is not in the program. Entering it alone would get nowhere.
    struct instruction onward = {.operation = OP_B, .immediate = address};
    builder.enterable &= builder.before < builder.count;
    append(&builder, cpu_fast_jump, &onward);
}

bool cpu_blocks_run(struct cpu *cpu)
{
    struct cpu_blocks *blocks = cpu->blocks;
    uint64_t room = cpu->limit - cpu->executed;
    if (cpu->it_state != 0 || !cpu->thumb || cpu->pc - blocks->start >= blocks->size) {
        return false;
    }
    if (cpu_slot_at(blocks, cpu->pc) == NO_SLOT) {
        build_block(cpu, cpu->pc);
    }
    if (room < MOST_INSTRUCTIONS) {
        return false;
    }
    room -= MOST_INSTRUCTIONS;
    cpu->chain_limit = cpu->executed + (room < CHAIN_INSTRUCTIONS ? room : CHAIN_INSTRUCTIONS);
    cpu_enter_slot(cpu, cpu_slot_at(blocks, cpu->pc));
    return true;
}
