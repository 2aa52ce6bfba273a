#include "code_cache.h"

#include "allocation.h"
#include "executable_memory.h"

#include <stdlib.h>

#define CODE_BYTES (32U << 20)
#define MOST_STEP_BYTES 2048 // twice what the longest list of registers takes with its exits
#define MOST_SUPERBLOCK_BYTES (MOST_STEPS * MOST_STEP_BYTES)

static size_t index_of(const struct code_cache *cache, uint32_t address)
{
    return (address - cache->range.start) / 2;
}

bool code_cache_open(struct code_cache *cache, struct cpu_range range)
{
    *cache = (struct code_cache){
        .code = {.bytes = executable_memory_create(CODE_BYTES)},
        .range = range,
        .entries = allocate_zeroed(range.size / 2 + 1, sizeof *cache->entries),
        .arrivals = allocate_zeroed(range.size / 2 + 1, sizeof *cache->arrivals),
    };
    return cache->code.bytes != NULL && code_cache_end(cache);
}

void code_cache_close(struct code_cache *cache)
{
    if (cache->code.bytes != NULL) {
        executable_memory_destroy(cache->code.bytes, CODE_BYTES);
    }
    free(cache->entries);
    free(cache->arrivals);
    free(cache->exits);
}

// Every superblock has an exit, so the exits lead to all that is not 0 in the tables.
void code_cache_clear(struct code_cache *cache)
{
    for (size_t i = 1; i < cache->exit_count; i++) {
        const struct exit *exit = &cache->exits[i];
        cache->entries[index_of(cache, exit->head)] = NO_ENTRY;
        if (exit->kind == EXIT_DIRECT) {
            cache->arrivals[index_of(cache, exit->pc)] = 0;
        }
    }
    cache->exit_count = 0;
    cache->code.size = 0;
}

bool code_cache_begin(struct code_cache *cache)
{
    return executable_memory_allow_writing(cache->code.bytes, cache->executable);
}

bool code_cache_end(struct code_cache *cache)
{
    cache->executable = cache->code.size + 1; // never nothing, so that a denial shows at once
    return executable_memory_allow_running(cache->code.bytes, cache->executable);
}

void code_cache_prepare(struct code_cache *cache, const struct survey *survey)
{
    if (cache->code.size + MOST_SUPERBLOCK_BYTES >= CODE_BYTES) {
        code_cache_clear(cache);
    }
    if (cache->code.size == 0) {
        cache->way_out =
            frame_assemble(&cache->code, survey->cpu, &cache->exchange, survey->spans.anchor);
        cache->exit_count = 1; // 0 is none
    }
}

uint32_t code_cache_add_exit(struct code_cache *cache, struct exit exit)
{
    uint32_t number = (uint32_t)cache->exit_count++;
    if (exit.kind == EXIT_DIRECT) {
        size_t index = index_of(cache, exit.pc);
        exit.sibling = cache->arrivals[index];
        cache->arrivals[index] = number;
        if (cache->entries[index] != NO_ENTRY) {
            x86_aim(&cache->code, exit.jump, cache->entries[index]);
        }
    }
    cache->exits =
        allocate_room(cache->exits, &cache->exit_capacity, cache->exit_count, sizeof exit);
    cache->exits[number] = exit;
    return number;
}

void code_cache_add_entry(struct code_cache *cache, uint32_t address, uint32_t offset)
{
    size_t index = index_of(cache, address);
    cache->entries[index] = offset;
    for (uint32_t i = cache->arrivals[index]; i != 0; i = cache->exits[i].sibling) {
        x86_aim(&cache->code, cache->exits[i].jump, offset);
    }
}
