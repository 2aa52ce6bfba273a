#include "survey.h"

#include "cpu_access.h"
#include "cpu_decode.h"
#include "cpu_effects.h"
#include "cpu_execute.h"

static enum step_outcome note_access(const struct survey *survey,
                                     const struct instruction *instruction, struct site *site)
{
    struct access_shape shape = effects_access(instruction);
    if (shape.bytes == 0 || !alu_holds(&survey->cpu->flags, instruction->condition)) {
        return STEP_ONWARD;
    }
    uint32_t address = effects_address(survey->cpu, instruction);
    uint32_t span = spans_find(&survey->spans, address, shape.bytes, shape.writes);
    if (span == NO_SPAN) {
        return STEP_ELSEWHERE;
    }
    site->spans |= (uint16_t)(1U << span);
    if (site->lead == 0) {
        site->usual_span = (uint8_t)span;
    }
    if (site->usual_span != span) {
        site->lead--;
    } else if (site->lead < UINT8_MAX) {
        site->lead++;
    }
    return STEP_IN_SPAN;
}

static void note_direction(struct site *site, bool taken)
{
    if (site->taken + site->passed == UINT8_MAX) {
        site->taken /= 2;
        site->passed /= 2;
    }
    site->taken += taken;
    site->passed += !taken;
}

enum step_outcome survey_step(struct survey *survey)
{
    struct cpu *cpu = survey->cpu;
    const struct instruction *instruction = cpu_prepare_step(cpu);
    if (instruction == NULL) {
        return STEP_ELSEWHERE;
    }
    if (!survey_covers(survey, instruction->address)) {
        cpu_execute(cpu, instruction);
        return STEP_ONWARD;
    }
    struct site *site = survey_site(survey, instruction->address);
    uint32_t following = instruction->address + instruction->size;
    site->has_run = true;
    enum step_outcome outcome =
        instruction->operation >= OP_LDR ? note_access(survey, instruction, site) : STEP_ONWARD;
    cpu_execute(cpu, instruction);
    note_direction(site, cpu->pc != following);
    bool goes_on = cpu->pc == following && !site->is_interpreted;
    return outcome == STEP_ONWARD && !goes_on ? STEP_ELSEWHERE : outcome;
}

static void mark_used(struct survey *survey, uint32_t address, uint32_t bytes)
{
    for (uint32_t i = 0; i < bytes; i += 2) {
        survey_site(survey, address + i)->is_used = true;
    }
}

static void fold_literal(struct survey *survey, struct instruction *instruction)
{
    bool to_core = instruction->operation == OP_LDR && instruction->d != CPU_PC;
    bool to_fpu = instruction->operation == OP_VLDM && instruction->amount == 4;
    uint32_t address = instruction->immediate;
    if ((to_core || to_fpu) && instruction->n == CPU_ZERO && address % 4 == 0 &&
        survey_covers(survey, address) &&
        spans_find(&survey->spans, address, 4, false) != NO_SPAN) {
        instruction->operation = to_core ? OP_MOV : OP_VMOV_IMMEDIATE;
        instruction->immediate = cpu_get_bytes(cpu_readable(survey->cpu, address, 4), 4);
        mark_used(survey, address, 4);
    }
}

struct instruction survey_decode(struct survey *survey, uint32_t address, uint8_t it_state)
{
    uint32_t opcode = 0;
    cpu_fetch(survey->cpu, address, &opcode);
    struct instruction instruction =
        *cpu_decode_cached(survey->cpu->decoder, opcode, address, it_state);
    mark_used(survey, address, instruction.size);
    fold_literal(survey, &instruction);
    return instruction;
}

bool survey_release(struct survey *survey, struct cpu_range range)
{
    uint64_t first = range.start > survey->start ? range.start & ~1U : survey->start;
    uint64_t end = (uint64_t)range.start + range.size;
    uint64_t last = (uint64_t)survey->start + survey->size;
    bool was_used = false;
    for (uint64_t address = first; address < end && address <= last; address += 2) {
        struct site *site = survey_site(survey, (uint32_t)address);
        if (site->is_used) {
            site->is_used = false;
            was_used = true;
        }
    }
    return was_used;
}
