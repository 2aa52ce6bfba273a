// Decides what to translate and when, and goes back and forth between that and the interpreter.
//
// Code is interpreted at first, which fills the survey. An address at which the interpreter often
// arrives becomes the head of a superblock. Heads are translated in batches, since each change of
// the memory's protection takes as long as interpreting some hundred instructions.
#include "cpu_translator.h"

#include "allocation.h"
#include "cpu_exceptions.h"
#include "cpu_execute.h"
#include "cpu_float.h"
#include "cpu_fpu_context.h"
#include "emit.h"

#include <stdlib.h>

#define HOT_ARRIVALS 40
#define BATCH_STEPS 2000 // that are interpreted while a head waits for others
#define CODE_BYTES_PER_STEP 64
#define MOST_HEADS 256
#define EXITS_PER_SAMPLE 8
#define MISSES_TO_RETRANSLATE 2

// The budget is looked at only between superblocks, and flags may be stale after the last one.
#define RESERVE (MOST_STEPS + FLAGS_HORIZON)

#define LONGEST_INSTRUCTION 4
#define FPSCR_PLAIN_MASK (3U << FPSCR_ROUNDING_SHIFT | FPSCR_FLUSH_TO_ZERO | FPSCR_INEXACT)

struct translator {
    struct survey survey;
    struct code_cache cache;
    uint32_t hot_arrivals, batch_steps;
    uint32_t heads[MOST_HEADS]; // that wait to be translated
    uint32_t head_count;
    uint32_t steps_waited;
    struct superblock block;
    struct emitter emitter;
};

struct translator *translator_create(struct cpu *cpu, struct cpu_range code, bool is_eager)
{
    struct translator *translator = allocate_zeroed(1, sizeof *translator);
    code.size = code.size > LONGEST_INSTRUCTION ? (code.size - LONGEST_INSTRUCTION) & ~1U : 0;
    translator->survey = (struct survey){
        .cpu = cpu,
        .start = code.start,
        .size = code.size,
        .sites = allocate_zeroed((code.size + LONGEST_INSTRUCTION) / 2, sizeof(struct site)),
    };
    translator->hot_arrivals = is_eager ? 2 : HOT_ARRIVALS;
    translator->batch_steps = is_eager ? 0 : BATCH_STEPS;
    translator->emitter.cache = &translator->cache;
    translator->emitter.code = &translator->cache.code;
    translator->emitter.survey = &translator->survey;
    if (!code_cache_open(&translator->cache, code)) {
        translator_destroy(translator);
        return NULL;
    }
    translator_review(translator);
    return translator;
}

void translator_destroy(struct translator *translator)
{
    code_cache_close(&translator->cache);
    free(translator->survey.sites);
    free(translator);
}

// --- What translated code depends on

void translator_invalidate(struct translator *translator, struct cpu_range range)
{
    if (survey_release(&translator->survey, range)) {
        code_cache_clear(&translator->cache);
    }
}

void translator_review(struct translator *translator)
{
    struct survey *survey = &translator->survey;
    const struct cpu_observer *observer = &survey->cpu->observer;
    struct spans spans;
    spans_collect(&spans, survey->cpu);
    if (!spans_equal(&spans, &survey->spans)) {
        survey->spans = spans;
        code_cache_clear(&translator->cache);
    }
    for (size_t i = 0; observer->breakpoints != NULL && i < observer->breakpoint_count; i++) {
        uint32_t address = observer->breakpoints[i];
        if (survey_covers(survey, address) && !survey_site(survey, address)->is_observed) {
            survey_site(survey, address)->is_observed = true;
            translator_invalidate(translator, (struct cpu_range){address, 1});
        }
    }
}

static void review_alignment(struct translator *translator)
{
    bool traps = (translator->survey.cpu->system.ccr & CPU_CCR_TRAP_UNALIGNED) != 0;
    if (traps && !translator->survey.traps_unaligned) {
        translator->survey.traps_unaligned = true; // such code is right either way, so it stays
        code_cache_clear(&translator->cache);
    }
}

// --- Translating

static void translate(struct translator *translator, uint32_t head)
{
    struct survey *survey = &translator->survey;
    struct superblock *block = &translator->block;
    code_cache_prepare(&translator->cache, survey);
    superblock_select(block, survey, translator->cache.entries, head);
    if (!block->steps[0].is_interpreted) {
        superblock_plan_accesses(block, survey);
        superblock_find_needed_flags(block, survey);
        emit_superblock(&translator->emitter, block);
    }
}

static bool translate_batch(struct translator *translator)
{
    if (!code_cache_begin(&translator->cache)) {
        return false;
    }
    for (uint32_t i = 0; i < translator->head_count; i++) {
        struct site *site = survey_site(&translator->survey, translator->heads[i]);
        site->is_waiting = false;
        site->heat = 0;
        translate(translator, translator->heads[i]);
    }
    translator->head_count = 0;
    translator->steps_waited = 0;
    if (translator->batch_steps > 0) { // the more code, the dearer its protection
        translator->batch_steps = BATCH_STEPS + translator->cache.code.size / CODE_BYTES_PER_STEP;
    }
    return code_cache_end(&translator->cache);
}

static void add_head(struct translator *translator, uint32_t address)
{
    struct site *site = survey_site(&translator->survey, address);
    if (!site->is_waiting && translator->head_count < MOST_HEADS) {
        site->is_waiting = true;
        translator->heads[translator->head_count++] = address;
    }
}

static void note_arrival(struct translator *translator, uint32_t address)
{
    struct survey *survey = &translator->survey;
    if (!survey_covers(survey, address)) {
        return;
    }
    struct site *site = survey_site(survey, address);
    if (site->heat + 1U < translator->hot_arrivals) {
        site->heat++;
    } else if (superblock_can_start(survey, address)) {
        add_head(translator, address);
    } else {
        site->is_interpreted = true;
        site->heat = 0;
    }
}

// --- Running

static enum fpu_readiness fpu_readiness(const struct cpu *cpu)
{
    if (cpu->system.cpacr == 0 || !cpu_fpu_is_claimed(cpu)) {
        return FPU_UNCLAIMED;
    }
    return (cpu->fpu.fpscr & FPSCR_PLAIN_MASK) == FPSCR_INEXACT ? FPU_PLAIN : FPU_CLAIMED;
}

// One value cannot be both negative and zero, as the flags can after MSR.
static bool fits_frame(const struct cpu *cpu)
{
    return (cpu->flags.nonzero != 0 || cpu->flags.sign >> 31 == 0) && cpu->r[CPU_SP] % 4 == 0;
}

static struct exit *run_translated(struct translator *translator, uint32_t entry, uint64_t room)
{
    struct cpu *cpu = translator->survey.cpu;
    struct exchange *exchange = &translator->cache.exchange;
    int32_t budget = room < INT32_MAX ? (int32_t)room : INT32_MAX;
    *exchange = (struct exchange){
        .budget = budget,
        .result = (cpu->flags.sign & 1U << 31) | (cpu->flags.nonzero != 0),
        .carry = cpu->flags.carry,
        .overflow = cpu->flags.overflow,
        .fpu_readiness = fpu_readiness(cpu),
        .target = entry,
    };
    struct exit *exit = code_cache_run(&translator->cache);
    cpu->flags.sign = exchange->result;
    cpu->flags.nonzero = exchange->result;
    cpu->flags.carry = exchange->carry != 0;
    cpu->flags.overflow = exchange->overflow != 0;
    cpu->flags.saturated |= exchange->saturation != 0;
    uint64_t count = (uint64_t)((int64_t)budget - exchange->budget) + exit->uncounted;
    cpu->executed += count;
    cpu->translated += count;
    cpu->pc =
        exit->kind == EXIT_INDIRECT ? translator->survey.start + 2 * exchange->target : exit->pc;
    cpu->it_state = exit->instruction.it_state;
    cpu->instruction_address = exit->previous;
    return exit;
}

// Most exits are for a peripheral, so the survey only takes samples. If those show accesses to
// plain memory, the superblock was made on a wrong guess.
static void take_over(struct translator *translator, struct exit *exit)
{
    struct survey *survey = &translator->survey;
    if (++exit->uses % EXITS_PER_SAMPLE != 0 && survey->cpu->observer.before_instruction == NULL) {
        cpu_execute(survey->cpu, &exit->instruction);
    } else if (survey_step(survey) == STEP_IN_SPAN && ++exit->misses == MISSES_TO_RETRANSLATE) {
        survey_site(survey, exit->pc)->is_irregular = true;
        add_head(translator, exit->head);
    }
}

static bool may_go_on(const struct cpu *cpu)
{
    return !cpu->attention && cpu->executed < cpu->limit;
}

// Up to the next place where a superblock might start.
static void interpret(struct translator *translator)
{
    struct cpu *cpu = translator->survey.cpu;
    enum step_outcome outcome;
    do {
        outcome = survey_step(&translator->survey);
        translator->steps_waited += translator->head_count > 0;
    } while (may_go_on(cpu) && outcome != STEP_ELSEWHERE &&
             code_cache_entry(&translator->cache, cpu->pc) == NO_ENTRY);
}

bool translator_run(struct translator *translator)
{
    struct cpu *cpu = translator->survey.cpu;
    review_alignment(translator);
    cpu->attention = false;
    uint64_t room = cpu->limit - cpu->executed;
    bool may_enter = room > RESERVE && cpu->it_state == 0 && cpu->thumb && fits_frame(cpu);
    uint32_t entry = may_enter ? code_cache_entry(&translator->cache, cpu->pc) : NO_ENTRY;
    if (entry != NO_ENTRY) {
        uint64_t until_due = cpu->polling.due - cpu->executed;
        struct exit *exit = run_translated(translator, entry,
                                           until_due < room - RESERVE ? until_due : room - RESERVE);
        if (exit->kind == EXIT_BEFORE) {
            take_over(translator, exit);
            translator->steps_waited += translator->head_count > 0;
        }
    } else {
        if (may_enter) {
            note_arrival(translator, cpu->pc);
        }
        interpret(translator);
    }
    return translator->steps_waited <= translator->batch_steps || translate_batch(translator);
}
