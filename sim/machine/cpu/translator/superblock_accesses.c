// Which bounds to check. One check of a base register serves all accesses near it that follow,
// even across additions of small constants, so a function's whole stack frame costs one.
#include "superblock.h"

#define LARGEST_ADVANCE 4096 // so that a superblock's worth cannot wrap around

// The register plus `low` up to, but without, the register plus `high` lies in the span.
struct fact {
    uint32_t span;
    int32_t low, high;
    bool is_aligned; // to a word
};

static const struct fact no_fact = {.span = NO_SPAN};

// True if the step sets d to another register plus a small constant, or advances its base by one.
static bool is_advance(const struct step *step, uint32_t to, uint32_t *from, int32_t *advance)
{
    const struct instruction *instruction = &step->instruction;
    enum operation operation = instruction->operation;
    bool is_constant = instruction->operand >= OPERAND_IMMEDIATE;
    bool loads_base =
        (operation == OP_LDM || operation == OP_LDMDB) && (instruction->immediate >> to & 1);
    uint32_t amount = 0;
    *from = instruction->n;
    if (instruction->indexing != INDEX_OFFSET && to == instruction->n && !loads_base) {
        amount = step->access.shape.base_advance;
    } else if ((operation == OP_ADD || operation == OP_SUB) && is_constant) {
        amount = operation == OP_ADD ? instruction->immediate : 0 - instruction->immediate;
    } else if (operation == OP_MOV && instruction->operand == OPERAND_REGISTER) {
        *from = instruction->m;
    } else {
        return false;
    }
    *advance = (int32_t)amount;
    bool is_rounded = to == CPU_SP && (*from != CPU_SP || amount % 4 != 0);
    return amount + LARGEST_ADVANCE <= 2 * LARGEST_ADVANCE && *from < CPU_PC && !is_rounded &&
           !step_is_conditional(step);
}

static bool sets_constant(const struct step *step)
{
    const struct instruction *instruction = &step->instruction;
    return instruction->operation == OP_MOV && instruction->operand >= OPERAND_IMMEDIATE &&
           instruction->d != CPU_SP && !step_is_conditional(step);
}

static struct fact fact_of_constant(const struct spans *spans, uint32_t value)
{
    uint32_t number = spans_find(spans, value, 1, false);
    if (number == NO_SPAN || !span_is_central(&spans->items[number])) {
        return no_fact;
    }
    int32_t low = (int32_t)(spans->items[number].start - value);
    return (struct fact){number, low, low + (int32_t)spans->items[number].size, value % 4 == 0};
}

static struct fact fact_after(const struct spans *spans, const struct fact *facts,
                              const struct step *step, uint32_t number)
{
    uint32_t from = 0;
    int32_t advance = 0;
    if (is_advance(step, number, &from, &advance)) {
        struct fact old = facts[from];
        return (struct fact){old.span, old.low - advance, old.high - advance,
                             old.is_aligned && advance % 4 == 0};
    }
    return sets_constant(step) ? fact_of_constant(spans, step->instruction.immediate) : no_fact;
}

static bool has_plain_base(const struct step *step)
{
    return step->access.shape.bytes > 0 && !step->access.shape.is_indexed &&
           step->instruction.n < CPU_PC;
}

// Widens a check to take in the later accesses from the same base to the same span.
static void widen(struct step *first, const struct step *end, uint32_t span_size)
{
    struct access_plan *plan = &first->access;
    uint32_t base = first->instruction.n;
    int32_t moved = 0;
    for (const struct step *step = first; step < end; step++) {
        if (has_plain_base(step) && !step->access.is_irregular && step->instruction.n == base &&
            step->access.spans == plan->spans) {
            int32_t low = moved + (int32_t)step->access.shape.offset;
            int32_t high = low + (int32_t)step->access.shape.bytes;
            low = low < plan->low ? low : plan->low;
            high = high > plan->high ? high : plan->high;
            if ((uint32_t)(high - low) > span_size) {
                return;
            }
            plan->low = low;
            plan->high = high;
        }
        if (effects_registers_written(&step->instruction) >> base & 1) {
            uint32_t from = 0;
            int32_t advance = 0;
            if (!is_advance(step, base, &from, &advance) || from != base) {
                return;
            }
            moved += advance;
        }
    }
}

static void plan_bounds(struct step *step, const struct step *end, const struct spans *spans,
                        struct fact *fact)
{
    struct access_plan *plan = &step->access;
    plan->low = (int32_t)plan->shape.offset;
    plan->high = plan->low + (int32_t)plan->shape.bytes;
    if (fact->span != NO_SPAN && plan->low >= fact->low && plan->high <= fact->high &&
        (spans->items[fact->span].writable || !plan->shape.writes)) {
        plan->check = CHECK_NOTHING;
        plan->span = fact->span;
    } else if (!plan->is_irregular && plan->spans == 1U << plan->span &&
               span_is_central(&spans->items[plan->span])) {
        plan->check = CHECK_BASE;
        if (!step_is_conditional(step)) {
            widen(step, end, spans->items[plan->span].size);
            *fact = (struct fact){plan->span, plan->low, plan->high, fact->is_aligned};
        }
    }
}

static void plan_alignment(struct step *step, struct fact *fact)
{
    struct access_plan *plan = &step->access;
    if (plan->shape.offset % plan->alignment != 0) {
        return;
    }
    if (fact->is_aligned || step->instruction.n == CPU_SP) {
        plan->alignment = 1;
    } else if (plan->alignment == 4 && !step_is_conditional(step)) {
        fact->is_aligned = true;
    }
}

// Trusts nothing of the site but as a hint, since other code may have stood at its address.
static struct access_plan first_plan(const struct survey *survey, const struct step *step)
{
    const struct site *site = survey_site(survey, step->instruction.address);
    struct access_plan plan = {.shape = effects_access(&step->instruction),
                               .span = site->usual_span,
                               .is_irregular = site->is_irregular};
    for (uint32_t i = 0; i < survey->spans.count; i++) {
        const struct span *span = &survey->spans.items[i];
        if ((site->spans >> i & 1) && span->size >= plan.shape.bytes &&
            (span->writable || !plan.shape.writes)) {
            plan.spans |= 1U << i;
        }
    }
    if (plan.spans != 0 && !(plan.spans >> plan.span & 1)) {
        plan.span = (uint32_t)__builtin_ctz(plan.spans);
    }
    plan.alignment = plan.shape.bytes > 0 ? plan.shape.alignment : 1;
    if (survey->traps_unaligned && plan.shape.bytes > 0) {
        plan.alignment = plan.shape.bytes < 4 ? plan.shape.bytes : 4;
    }
    return plan;
}

static bool is_plain_word(const struct step *step, enum operation operation)
{
    const struct instruction *instruction = &step->instruction;
    return instruction->operation == operation && instruction->indexing == INDEX_OFFSET &&
           instruction->m == CPU_ZERO && instruction->n < CPU_PC && instruction->d != CPU_PC &&
           !step->is_interpreted;
}

// Turns a load of the word that was stored last into a move. Volatile variables and unoptimised
// code have many, and the host takes five cycles for each such trip through memory.
static void forward_stores(struct superblock *block)
{
    const struct instruction *store = NULL;
    for (struct step *step = block->steps; step < block->steps + block->count; step++) {
        struct instruction *instruction = &step->instruction;
        if (store != NULL && is_plain_word(step, OP_LDR) && instruction->n == store->n &&
            instruction->immediate == store->immediate) {
            instruction->operation = OP_MOV;
            instruction->operand = OPERAND_REGISTER;
            instruction->n = CPU_ZERO;
            instruction->m = store->d;
        }
        bool changes_nothing = instruction->operation == OP_MOV && !instruction->sets_flags &&
                               instruction->operand == OPERAND_REGISTER &&
                               instruction->d == instruction->m;
        uint32_t written = changes_nothing ? 0 : effects_registers_written(instruction);
        if (effects_access(instruction).writes) {
            store = is_plain_word(step, OP_STR) && !step_is_conditional(step) ? instruction : NULL;
        } else if (store != NULL && (written & (1U << store->n | 1U << store->d))) {
            store = NULL;
        }
    }
}

// Turns a MOVT whose lower half is known into a move. Some compilers make every address that way,
// and a constant address needs no check.
static void join_halves(struct superblock *block)
{
    uint32_t known = 0; // a set of registers
    uint32_t values[CPU_REGISTER_COUNT] = {0};
    for (struct step *step = block->steps; step < block->steps + block->count; step++) {
        struct instruction *instruction = &step->instruction;
        uint32_t d = instruction->d;
        if (instruction->operation == OP_MOVT && (known >> d & 1)) {
            instruction->operation = OP_MOV;
            instruction->operand = OPERAND_IMMEDIATE;
            instruction->n = CPU_ZERO;
            instruction->immediate = instruction->immediate << 16 | (values[d] & 0xFFFF);
        }
        known &= ~effects_registers_written(instruction);
        if (sets_constant(step)) {
            known |= 1U << d;
            values[d] = instruction->immediate;
        }
    }
}

void superblock_plan_accesses(struct superblock *block, const struct survey *survey)
{
    join_halves(block);
    forward_stores(block);
    struct step *end = block->steps + block->count;
    for (struct step *step = block->steps; step < end; step++) {
        step->access = first_plan(survey, step);
    }
    struct fact facts[CPU_PC];
    for (uint32_t number = 0; number < CPU_PC; number++) {
        facts[number] = no_fact;
    }
    for (struct step *step = block->steps; step < end && !step->is_interpreted; step++) {
        if (has_plain_base(step)) {
            plan_bounds(step, end, &survey->spans, &facts[step->instruction.n]);
            plan_alignment(step, &facts[step->instruction.n]);
        }
        uint32_t written = effects_registers_written(&step->instruction);
        for (uint32_t number = 0; number < CPU_PC; number++) {
            if (written >> number & 1) {
                facts[number] = fact_after(&survey->spans, facts, step, number);
            }
        }
    }
}
