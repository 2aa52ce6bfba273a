#include "superblock.h"

#define LONGEST_IT_BLOCK 5 // with the IT
#define MOST_CALLS 8
#define SHORTEST_LOOP 24 // a shorter one is unrolled

static bool is_translated(const struct instruction *instruction)
{
    enum operation operation = instruction->operation;
    if (instruction->d == CPU_SP && instruction->sets_flags) {
        return false; // the flags would describe a result that no register holds
    }
    if (operation <= OP_CMN) {
        return instruction->d != CPU_PC &&
               (instruction->operand != OPERAND_RRX || operation == OP_MOV);
    }
    if (operation >= OP_LDR && operation <= OP_STRD) {
        bool overwrites_base = instruction->d == instruction->n || instruction->a == instruction->n;
        return instruction->indexing == INDEX_OFFSET || !overwrites_base;
    }
    switch (operation) {
    case OP_ROR:
        return !instruction->sets_flags;
    case OP_SSAT:
    case OP_USAT:
    case OP_SMLAD:
    case OP_SMLSD:
        return true;
    case OP_BL:
        return instruction->condition == CONDITION_ALWAYS;
    case OP_VCVT_FROM_HALF:
    case OP_VCVT_TO_HALF:
    case OP_VCVTR:
    case OP_VCVT_FROM_FIXED:
    case OP_VCVT_TO_FIXED:
    case OP_VMSR:
    case OP_VMRS:
        return false;
    default:
        return operation <= OP_SMLAXY || (operation >= OP_LDM && operation <= OP_NOP) ||
               instruction_uses_fpu(instruction);
    }
}

bool superblock_can_hold(const struct survey *survey, const struct instruction *instruction)
{
    if (!is_translated(instruction) || survey_site(survey, instruction->address)->is_observed ||
        !survey_covers(survey, instruction->address + instruction->size)) {
        return false;
    }
    if (effects_branches(instruction) && instruction_next_it_state(instruction) != 0) {
        return false;
    }
    bool tests_register = instruction->operation == OP_CBZ || instruction->operation == OP_CBNZ;
    if (tests_register && instruction->it_state != 0) {
        return false;
    }
    return !effects_branches_directly(instruction) || survey_covers(survey, instruction->immediate);
}

struct selection {
    struct superblock *block;
    struct survey *survey;
    const uint32_t *entries;
    uint32_t returns[MOST_CALLS]; // of the calls that were followed
    uint32_t depth;
};

static bool is_return(const struct instruction *instruction)
{
    return instruction->operation == OP_BX ? instruction->m == CPU_LR : instruction->n == CPU_SP;
}

// False if the way on is not known.
static bool choose_direction(struct selection *selection, struct step *step)
{
    const struct instruction *instruction = &step->instruction;
    const struct site *site = survey_site(selection->survey, instruction->address);
    bool may_pass = step_is_conditional(step) || instruction->operation == OP_CBZ ||
                    instruction->operation == OP_CBNZ;
    if (may_pass && site->passed >= site->taken) {
        return true;
    }
    if (instruction->operation == OP_BL && selection->depth < MOST_CALLS) {
        selection->returns[selection->depth++] = step->next;
    }
    if (effects_branches_directly(instruction)) {
        step->is_followed = true;
        step->next = instruction->immediate;
    } else if (is_return(instruction) && selection->depth > 0) {
        step->is_followed = true;
        step->next = selection->returns[--selection->depth];
    }
    return step->is_followed || may_pass;
}

// Outside IT blocks only.
static bool is_good_end(const struct selection *selection, const struct step *last)
{
    const struct superblock *block = selection->block;
    const struct survey *survey = selection->survey;
    if (block->count + LONGEST_IT_BLOCK > MOST_STEPS || !survey_site(survey, last->next)->has_run) {
        return true;
    }
    if (last->next == block->steps[0].instruction.address) {
        return block->count > SHORTEST_LOOP;
    }
    bool loops = last->is_followed && last->instruction.operation == OP_B &&
                 step_is_conditional(last) && last->next <= last->instruction.address;
    return loops || selection->entries[(last->next - survey->start) / 2] != 0;
}

static bool is_for_interpreter(const struct survey *survey, const struct instruction *instruction)
{
    bool always_needs_bus = effects_access(instruction).bytes > 0 &&
                            instruction->condition == CONDITION_ALWAYS &&
                            survey_site(survey, instruction->address)->spans == 0;
    return always_needs_bus || !superblock_can_hold(survey, instruction);
}

bool superblock_can_start(struct survey *survey, uint32_t address)
{
    struct instruction instruction = survey_decode(survey, address, 0);
    return !is_for_interpreter(survey, &instruction);
}

void superblock_select(struct superblock *block, struct survey *survey, const uint32_t *entries,
                       uint32_t address)
{
    struct selection selection = {.block = block, .survey = survey, .entries = entries};
    uint8_t it_state = 0;
    block->count = 0;
    for (;;) {
        struct step *step = &block->steps[block->count++];
        *step = (struct step){.instruction = survey_decode(survey, address, it_state)};
        const struct instruction *instruction = &step->instruction;
        step->next = address + instruction->size;
        step->is_interpreted = is_for_interpreter(survey, instruction);
        block->goes_on = !step->is_interpreted &&
                         (!effects_branches(instruction) || choose_direction(&selection, step));
        it_state = instruction_next_it_state(instruction);
        if (!block->goes_on || (it_state == 0 && is_good_end(&selection, step))) {
            return;
        }
        address = step->next;
    }
}
