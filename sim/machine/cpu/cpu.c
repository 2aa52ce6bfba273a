#include "cpu.h"

#include "allocation.h"
#include "cpu_access.h"
#include "cpu_blocks.h"
#include "cpu_decode.h"
#include "cpu_exceptions.h"
#include "cpu_execute.h"
#include "cpu_translator.h"

#include <stdlib.h>
#include <string.h>

static enum cpu_method usual_method = CPU_TRANSLATE;

void cpu_choose_usual_method(enum cpu_method method)
{
    usual_method = method;
}

struct cpu *cpu_create(struct cpu_bus bus)
{
    struct cpu *cpu = allocate_zeroed(1, sizeof *cpu);
    cpu->bus = bus;
    cpu->method = usual_method;
    cpu->decoder = cpu_decoder_create();
    cpu->blocks = allocate_zeroed(1, sizeof *cpu->blocks);
    return cpu;
}

static void drop_translator(struct cpu *cpu)
{
    if (cpu->translator != NULL) {
        translator_destroy(cpu->translator);
        cpu->translator = NULL;
    }
}

void cpu_destroy(struct cpu *cpu)
{
    drop_translator(cpu);
    free(cpu->blocks->entries);
    free(cpu->blocks);
    free(cpu->decoder);
    free(cpu);
}

void cpu_map(struct cpu *cpu, uint32_t address, uint8_t *bytes, uint32_t size, enum cpu_memory kind)
{
    struct cpu_region *region = &cpu->regions[address >> CPU_REGION_BITS];
    region->bytes = bytes;
    region->readable = size;
    region->writable = kind == CPU_MEMORY_DATA || kind == CPU_MEMORY_RAM ? size : 0;
    cpu->executable[address >> CPU_REGION_BITS] = kind != CPU_MEMORY_DATA;
    if (kind == CPU_MEMORY_CODE) {
        cpu_blocks_cover(cpu->blocks, address, size);
        cpu->code = (struct cpu_range){address, size};
        cpu->needs_translator = cpu->method <= CPU_TRANSLATE_EAGERLY;
    }
    cpu->caches_are_stale = true;
    cpu->attention = true;
}

void cpu_invalidate(struct cpu *cpu, uint32_t address, uint32_t size)
{
    if (cpu->translator != NULL) {
        translator_invalidate(cpu->translator, (struct cpu_range){address, size});
    }
    cpu->code_changed |= size > 0;
    cpu->caches_are_stale = true;
    cpu->attention = true;
}

void cpu_save(const struct cpu *cpu, struct cpu_snapshot *snapshot)
{
    memcpy(snapshot->bytes, cpu, sizeof snapshot->bytes);
}

void cpu_restore(struct cpu *cpu, const struct cpu_snapshot *snapshot)
{
    memcpy(cpu, snapshot->bytes, sizeof snapshot->bytes);
    cpu->polling.due = cpu->executed + cpu->polling.interval;
}

void cpu_reset(struct cpu *cpu, uint32_t vector_table)
{
    memset(cpu->r, 0, sizeof cpu->r);
    cpu_set_xpsr(cpu, 0);
    cpu_exceptions_reset(cpu, vector_table);
    const uint8_t *vectors = cpu_readable(cpu, vector_table, 8);
    uint32_t start = cpu_get_bytes(vectors + 4, 4);
    cpu->r[CPU_SP] = cpu_get_bytes(vectors, 4) & ~3U;
    cpu->r[CPU_LR] = UINT32_MAX;
    cpu->pc = start & ~1U;
    cpu->thumb = (start & 1) != 0;
    cpu->state = CPU_RUNNING;
}

// Between instructions, where none of the caches is in use.
static void renew_caches(struct cpu *cpu)
{
    if (cpu->needs_translator) {
        drop_translator(cpu);
        cpu->translator = translator_create(cpu, cpu->code, cpu->method == CPU_TRANSLATE_EAGERLY);
    } else if (cpu->translator != NULL) {
        translator_review(cpu->translator);
    }
    if (cpu->code_changed) {
        cpu_blocks_forget(cpu->blocks);
    }
    cpu->needs_translator = false;
    cpu->code_changed = false;
    cpu->caches_are_stale = false;
}

// At least one instruction, unless the observer stops the run.
static void advance(struct cpu *cpu)
{
    const struct cpu_observer *observer = &cpu->observer;
    bool observes_all = (observer->before_instruction != NULL && observer->breakpoints == NULL) ||
                        (observer->after_access != NULL && observer->watched == NULL);
    bool observes_any = observer->before_instruction != NULL || observer->after_access != NULL;
    if (observes_all || cpu->method == CPU_STEP) {
        cpu_step(cpu);
        return;
    }
    if (cpu->executed >= cpu->polling.due) {
        cpu_polling_skip(cpu);
    } else if (cpu->translator != NULL) {
        if (!translator_run(cpu->translator)) {
            drop_translator(cpu);
        }
    } else if (observes_any || !cpu_blocks_run(cpu)) {
        cpu_step(cpu);
    }
}

void cpu_run(struct cpu *cpu, uint64_t count)
{
    const struct cpu_observer *observer = &cpu->observer;
    uint64_t start = cpu->executed;
    bool stops = observer->stop_at > start && observer->stop_at - start < count;
    cpu->limit = stops ? observer->stop_at : start + count;
    cpu->stopped = false;
    while (cpu->state == CPU_RUNNING && cpu->executed < cpu->limit) {
        if (cpu->caches_are_stale) {
            renew_caches(cpu);
        }
        if (cpu->system.pending_count == 0 || !cpu_take_exception(cpu)) {
            advance(cpu);
        }
    }
    cpu->stopped |= cpu->executed == observer->stop_at && cpu->executed > start;
}

void cpu_yield(struct cpu *cpu)
{
    cpu->limit = 0;
    cpu->attention = true;
}

uint32_t cpu_xpsr(const struct cpu *cpu)
{
    const struct cpu_flags *flags = &cpu->flags;
    uint32_t it_state = cpu->it_state;
    return (flags->sign & 1U << 31) | (uint32_t)(flags->nonzero == 0) << 30 |
           (uint32_t)flags->carry << 29 | (uint32_t)flags->overflow << 28 |
           (uint32_t)flags->saturated << 27 | (it_state & 3) << 25 | (uint32_t)cpu->thumb << 24 |
           (uint32_t)flags->greater_equal << 16 | (it_state >> 2) << 10 | cpu->system.exception;
}

void cpu_set_xpsr(struct cpu *cpu, uint32_t xpsr)
{
    cpu->flags = (struct cpu_flags){
        .sign = xpsr,
        .nonzero = ~xpsr & 1U << 30,
        .carry = (xpsr >> 29 & 1) != 0,
        .overflow = (xpsr >> 28 & 1) != 0,
        .saturated = (xpsr >> 27 & 1) != 0,
        .greater_equal = xpsr >> 16 & 0xF,
    };
    cpu->thumb = (xpsr >> 24 & 1) != 0;
    cpu->it_state = (uint8_t)((xpsr >> 25 & 3) | (xpsr >> 10 & 0x3F) << 2);
}
