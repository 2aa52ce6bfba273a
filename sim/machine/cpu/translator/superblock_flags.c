// Which flags can be seen where. Most Thumb instructions set flags that nobody reads, but wherever
// the interpreter may take over, an exception may follow and put them all on the stack.
#include "superblock.h"

static unsigned flags_read(const struct instruction *instruction)
{
    return effects_flags_read(instruction) | effects_flags_of_condition(instruction->condition);
}

static unsigned flags_replaced(const struct instruction *instruction)
{
    return instruction->condition == CONDITION_ALWAYS ? effects_flags_written(instruction) : 0;
}

// For an instruction that a superblock can hold, its access aside.
static bool may_need_interpreter(const struct instruction *instruction)
{
    return instruction->operation == OP_SDIV || instruction->operation == OP_UDIV ||
           instruction_uses_fpu(instruction);
}

// Those of the `open` flags that may be seen from an address on, looking so many instructions
// ahead.
static unsigned needed_from(struct survey *survey, uint32_t address, unsigned open,
                            uint32_t horizon)
{
    unsigned needed = 0;
    for (uint8_t it_state = 0; open != 0 && horizon > 0; horizon--) {
        struct instruction instruction = survey_decode(survey, address, it_state);
        bool is_direct = effects_branches_directly(&instruction);
        if (!superblock_can_hold(survey, &instruction) || may_need_interpreter(&instruction) ||
            effects_access(&instruction).bytes > 0 ||
            (effects_branches(&instruction) && !is_direct)) {
            break;
        }
        needed |= open & flags_read(&instruction);
        open &= ~(needed | flags_replaced(&instruction));
        it_state = instruction_next_it_state(&instruction);
        address += instruction.size;
        if (is_direct &&
            (instruction.condition != CONDITION_ALWAYS || instruction.operation >= OP_CBZ)) {
            needed |= needed_from(survey, address, open, horizon - 1);
            open &= ~needed;
        }
        address = is_direct ? instruction.immediate : address;
    }
    return needed | open;
}

static unsigned needed_at(struct survey *survey, uint32_t address)
{
    return needed_from(survey, address, FLAGS_ALL, FLAGS_HORIZON);
}

// Notes what the other direction needs, and returns what any exit after the step does.
static unsigned plan_branch(struct survey *survey, struct step *step)
{
    const struct instruction *instruction = &step->instruction;
    bool is_direct = effects_branches_directly(instruction);
    bool may_pass = step_is_conditional(step) || (is_direct && instruction->operation >= OP_CBZ);
    if (step->is_followed && may_pass) {
        step->needed_aside = needed_at(survey, instruction->address + instruction->size);
    } else if (is_direct && may_pass) {
        step->needed_aside = needed_at(survey, instruction->immediate);
    }
    return is_direct ? step->needed_aside : FLAGS_ALL;
}

static bool may_leave_before(const struct step *step)
{
    const struct access_plan *access = &step->access;
    bool is_checked =
        access->shape.bytes > 0 && (access->check != CHECK_NOTHING || access->alignment > 1);
    return step->is_interpreted || is_checked || may_need_interpreter(&step->instruction);
}

void superblock_find_needed_flags(struct superblock *block, struct survey *survey)
{
    struct step *last = &block->steps[block->count - 1];
    block->needed_at_end = block->goes_on ? needed_at(survey, last->next) : FLAGS_ALL;
    unsigned needed = block->needed_at_end;
    for (uint32_t i = block->count; i-- > 0;) {
        struct step *step = &block->steps[i];
        if (!step->is_interpreted && effects_branches(&step->instruction)) {
            needed |= plan_branch(survey, step);
        }
        step->needed_after = needed;
        needed = (needed & ~flags_replaced(&step->instruction)) | flags_read(&step->instruction);
        needed = may_leave_before(step) ? FLAGS_ALL : needed;
    }
}
