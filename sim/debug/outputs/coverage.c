#include "coverage.h"

#include "allocation.h"
#include "cpu_alu.h"
#include "device_chip.h"
#include "output.h"
#include "source_points.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// A counter for each halfword that can hold code, and one for all other addresses.
#define ELSEWHERE ((CHIP_FLASH_BYTES + CHIP_SRAM_BYTES) / 2)

// Counting is slow, so an address that has reached the limit is dropped and then runs at full
// speed. Dropping has its own cost, and is put off until so many visits have been in vain.
#define MOST_VISITS_IN_VAIN 50000

struct coverage {
    struct source_points source;
    uint64_t *totals; // for each point

    struct device *device;
    struct tracer tracer;
    uint16_t *counters;
    uint32_t *addresses; // sorted: of the points that are still counted
    uint32_t visits_in_vain;
    uint64_t next_instruction; // one that a debugger has stopped at is announced twice
};

static size_t counter_of(uint32_t address)
{
    if ((address & ~CHIP_FLASH) < CHIP_FLASH_BYTES) {
        return (address & ~CHIP_FLASH) / 2;
    }
    return address - CHIP_SRAM < CHIP_SRAM_BYTES ? (CHIP_FLASH_BYTES + address - CHIP_SRAM) / 2
                                                 : ELSEWHERE;
}

static void drop_full_counters(struct coverage *coverage)
{
    struct cpu_observer *observer = &coverage->tracer.cpu;
    size_t kept = 0;
    for (size_t i = 0; i < observer->breakpoint_count; i++) {
        if (coverage->counters[counter_of(coverage->addresses[i])] < COVERAGE_COUNT_LIMIT) {
            coverage->addresses[kept++] = coverage->addresses[i];
        }
    }
    observer->breakpoint_count = kept;
    coverage->visits_in_vain = 0;
    device_update_tracers(coverage->device);
    cpu_forget_old_breakpoints(device_cpu(coverage->device));
}

// An instruction that its IT block skips stands for a branch not taken.
static void count(void *context, struct cpu *cpu)
{
    struct coverage *coverage = context;
    uint16_t *counter = &coverage->counters[counter_of(cpu->pc)];
    bool is_skipped =
        cpu->it_state != 0 && !alu_holds(&cpu->flags, (enum condition)(cpu->it_state >> 4));
    if (*counter == COVERAGE_COUNT_LIMIT) {
        if (++coverage->visits_in_vain == MOST_VISITS_IN_VAIN) {
            drop_full_counters(coverage);
        }
    } else if (!is_skipped && cpu->executed + 1 != coverage->next_instruction) {
        ++*counter;
    }
    coverage->next_instruction = cpu->executed + 1;
}

static int compare_addresses(const void *one, const void *other)
{
    uint32_t a = *(const uint32_t *)one;
    uint32_t b = *(const uint32_t *)other;
    return (a > b) - (a < b);
}

struct coverage *coverage_create(const struct image_symbols *symbols, struct problem *problem)
{
    struct coverage *coverage = allocate_zeroed(1, sizeof *coverage);
    source_points_read(&coverage->source, symbols);
    if (coverage->source.count == 0) {
        problem_set(problem, "--coverage needs the lines of an ELF file that was built with -g: "
                             "name one with --image or --symbols");
        coverage_destroy(coverage);
        return NULL;
    }
    coverage->totals = allocate_zeroed(coverage->source.count, sizeof *coverage->totals);
    return coverage;
}

void coverage_destroy(struct coverage *coverage)
{
    if (coverage != NULL) {
        source_points_free(&coverage->source);
        free(coverage->totals);
    }
    free(coverage);
}

void coverage_follow(struct coverage *coverage, struct device *device)
{
    coverage->device = device;
    coverage->counters = allocate_zeroed(ELSEWHERE + 1, sizeof *coverage->counters);
    coverage->next_instruction = 0;
    coverage->visits_in_vain = 0;
    const struct source_points *source = &coverage->source;
    coverage->addresses = allocate_zeroed(source->count, sizeof *coverage->addresses);
    for (size_t i = 0; i < source->count; i++) {
        coverage->addresses[i] = source->points[i].address;
    }
    qsort(coverage->addresses, source->count, sizeof *coverage->addresses, compare_addresses);
    coverage->tracer = (struct tracer){.cpu = {coverage, count, coverage->addresses, source->count,
                                               .breakpoints_are_sorted = true}};
    device_add_tracer(device, &coverage->tracer);
}

void coverage_take_counts(struct coverage *coverage, struct text_buffer *counts)
{
    device_remove_tracer(coverage->device, &coverage->tracer);
    coverage->counters[ELSEWHERE] = 0;
    for (size_t i = 0; i < coverage->source.count; i++) {
        size_t counter = counter_of(coverage->source.points[i].address);
        text_append_bytes(counts, &coverage->counters[counter], sizeof *coverage->counters);
    }
    free(coverage->addresses);
    free(coverage->counters);
}

void coverage_add_counts(struct coverage *coverage, const struct text_buffer *counts)
{
    for (size_t i = 0; i < counts->length / sizeof *coverage->counters; i++) {
        uint16_t times = 0;
        memcpy(&times, counts->bytes + i * sizeof times, sizeof times);
        coverage->totals[i] += times;
    }
}

// --- lcov's format

static bool is_same_item(const struct source_point *a, const struct source_point *b)
{
    if (a->file != b->file || (a->function == NULL) != (b->function == NULL)) {
        return false;
    }
    return a->function != NULL ? strcmp(a->function, b->function) == 0 : a->line == b->line;
}

// A line counts as often as its most frequent statement. Moves `*index` on to the next item.
static uint64_t count_item(const struct coverage *coverage, size_t *index)
{
    const struct source_point *points = coverage->source.points;
    const struct source_point *first = &points[*index];
    uint64_t most = 0;
    for (; *index < coverage->source.count && is_same_item(first, &points[*index]); ++*index) {
        most = coverage->totals[*index] > most ? coverage->totals[*index] : most;
    }
    return most;
}

// Appends the file's functions, or its lines, and moves `*index` on.
static void append_items(struct text_buffer *text, const struct coverage *coverage,
                         const char *file, bool functions, size_t *index)
{
    const struct source_point *points = coverage->source.points;
    size_t found = 0;
    size_t hit = 0;
    while (*index < coverage->source.count && points[*index].file == file &&
           (points[*index].function != NULL) == functions) {
        const struct source_point *point = &points[*index];
        uint64_t times = count_item(coverage, index);
        if (functions) {
            text_append_format(text, "FN:%d,%s\nFNDA:%" PRIu64 ",%s\n", point->line,
                               point->function, times, point->function);
        } else {
            text_append_format(text, "DA:%d,%" PRIu64 "\n", point->line, times);
        }
        found++;
        hit += times > 0;
    }
    text_append_format(text, functions ? "FNF:%zu\nFNH:%zu\n" : "LF:%zu\nLH:%zu\n", found, hit);
}

bool coverage_write(const struct coverage *coverage, const char *path, struct problem *problem)
{
    struct text_buffer text = {0};
    for (size_t index = 0; index < coverage->source.count;) {
        const char *file = coverage->source.points[index].file;
        text_append_format(&text, "TN:ct800_sim\nSF:%s\n", file);
        append_items(&text, coverage, file, true, &index);
        append_items(&text, coverage, file, false, &index);
        text_append(&text, "end_of_record\n");
    }
    bool written = output_write(path, KIND_COVERAGE, text.bytes, text.length, problem);
    text_free(&text);
    return written;
}
