// Decides what to translate and when, and goes back and forth between that and the interpreter.
//
// Code is interpreted at first, which fills the survey. An address at which the interpreter often
// arrives becomes the head of a superblock. Heads are translated in batches, since each change of
// the memory's protection takes as long as interpreting some hundred instructions.
#include "cpu_translator.h"

#include "allocation.h"
#include "cpu_alu.h"
#include "cpu_exceptions.h"
#include "cpu_execute.h"
#include "cpu_float.h"
#include "cpu_fpu_context.h"
#include "emit.h"

#include <stdlib.h>

#define HOT_ARRIVALS 10  // waiting longer for a better survey costs more than it gains
#define BATCH_STEPS 2000 // that are interpreted while a head waits for others
#define CODE_BYTES_PER_STEP 64
#define MOST_HEADS 256
#define FIRST_SAMPLE 8 // of the uses of an exit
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

NEVER_INLINE bool translate_batch(struct translator *translator)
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
    if (!survey_covers(survey, address) ||
        code_cache_entry(&translator->cache, address) != NO_ENTRY) {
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

// The frame has one value for N and Z, which cannot be both negative and zero, as the flags can
// after MSR.
static bool join_flags(struct cpu_flags *flags)
{
    if (flags->sign == flags->nonzero) {
        return true;
    }
    if (flags->nonzero == 0 && flags->sign >> 31 != 0) {
        return false;
    }
    alu_describe(flags, (flags->sign & 1U << 31) | (flags->nonzero != 0));
    return true;
}

// NO_ENTRY unless translated code can take over here.
static uint32_t find_entry(struct translator *translator, struct cpu *cpu)
{
    bool may_enter = cpu->it_state == 0 && join_flags(&cpu->flags);
    return may_enter ? code_cache_entry(&translator->cache, cpu->pc) : NO_ENTRY;
}

static struct exit *run_translated(struct translator *translator, struct cpu *cpu, uint32_t entry,
                                   uint64_t end)
{
    struct exchange *exchange = &translator->cache.exchange;
    uint64_t start = cpu->executed;
    exchange->budget = (int32_t)(end - start);
    exchange->fpu_readiness = (uint8_t)fpu_readiness(cpu);
    exchange->target = entry;
    struct exit *exit = code_cache_run(&translator->cache);
    cpu->executed = end + exit->uncounted - (uint64_t)(int64_t)exchange->budget;
    cpu->translated += cpu->executed - start;
    return exit;
}

// Most exits are for a peripheral, so the survey only takes samples, and ever fewer.
static bool is_sample(struct exit *exit)
{
    uint32_t uses = ++exit->uses;
    return (uses & (uses - 1)) == 0 && uses >= FIRST_SAMPLE;
}

// If samples show accesses to plain memory, the superblock may have been made on a wrong guess. It
// is made again, unless it would come out the same.
NEVER_INLINE void survey_exit(struct translator *translator, struct exit *exit)
{
    struct site *site = survey_site(&translator->survey, exit->pc);
    bool is_miss = survey_step(&translator->survey) == STEP_IN_SPAN &&
                   (!exit->was_irregular || site->spans != exit->known_spans);
    if (is_miss && ++exit->misses == MISSES_TO_RETRANSLATE) {
        site->is_irregular = true;
        add_head(translator, exit->head);
    }
}

// Does what the exit leaves to the interpreter.
static void take_over(struct translator *translator, struct cpu *cpu, struct exit *exit)
{
    cpu->pc = exit->pc;
    cpu->it_state = exit->instruction.it_state;
    cpu->instruction_address = exit->previous;
    if (exit->kind == EXIT_DIRECT) {
        return;
    }
    if (exit->kind == EXIT_INDIRECT) {
        cpu->executed--; // this may be a return from an exception, which hooks can watch
        cpu_branch_exchange(cpu, translator->cache.exchange.target);
        cpu->executed++;
    } else if (is_sample(exit) || cpu->observer.before_instruction != NULL) {
        survey_exit(translator, exit);
    } else if (exit->kind == EXIT_BEFORE_WORD) {
        cpu_execute_word(cpu, &exit->instruction);
    } else {
        cpu_execute(cpu, &exit->instruction);
    }
}

static bool may_go_on(const struct cpu *cpu)
{
    return !cpu->attention && cpu->executed < cpu->limit;
}

// Up to the next place where a superblock might start.
NEVER_INLINE void interpret(struct translator *translator)
{
    struct cpu *cpu = translator->survey.cpu;
    enum step_outcome outcome;
    if (cpu->it_state == 0 && cpu->thumb) {
        note_arrival(translator, cpu->pc);
    }
    do {
        outcome = survey_step(&translator->survey);
        translator->steps_waited += translator->head_count > 0;
    } while (may_go_on(cpu) && outcome != STEP_ELSEWHERE &&
             code_cache_entry(&translator->cache, cpu->pc) == NO_ENTRY);
}

// The count of instructions from which no superblock may start.
static uint64_t find_end(const struct cpu *cpu)
{
    uint64_t room = cpu->limit - cpu->executed - RESERVE;
    uint64_t end = cpu->executed + (room < INT32_MAX ? room : INT32_MAX);
    return end < cpu->polling.due ? end : cpu->polling.due;
}

// What is checked only once here cannot change without the CPU's `attention`.
bool translator_run(struct translator *translator)
{
    struct cpu *cpu = translator->survey.cpu;
    cpu->attention = false;
    if (!cpu->thumb || cpu->r[CPU_SP] % 4 != 0 || cpu->limit - cpu->executed <= RESERVE) {
        do {
            cpu_step(cpu);
        } while (may_go_on(cpu) && cpu->limit - cpu->executed <= RESERVE);
        return true;
    }
    review_alignment(translator);
    uint64_t end = find_end(cpu);
    do {
        uint32_t entry = find_entry(translator, cpu);
        if (entry != NO_ENTRY) {
            take_over(translator, cpu, run_translated(translator, cpu, entry, end));
        } else {
            interpret(translator);
        }
        if (translator->head_count > 0 && ++translator->steps_waited > translator->batch_steps) {
            return translate_batch(translator);
        }
    } while (may_go_on(cpu) && cpu->executed < end);
    return true;
}
