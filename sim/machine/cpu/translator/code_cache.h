// The translated code: its memory, where superblocks start in it, and how they are linked.
#pragma once

#include "frame.h"
#include "superblock.h"

#include <string.h>

#define NO_ENTRY 0 // the way in stands there

enum exit_kind {
    EXIT_DIRECT,      // after a branch to `pc`, or the end of a superblock
    EXIT_INDIRECT,    // a branch to the exchange's `target` is done but for setting the PC
    EXIT_BEFORE,      // the instruction at `pc` is for the interpreter
    EXIT_BEFORE_WORD, // and it is one for cpu_execute_word()
};

// A place where translated code may end.
struct exit {
    uint32_t pc;
    uint32_t previous; // the address of the last instruction that was executed
    uint32_t head;     // and that of the superblock's first
    uint32_t jump;     // of EXIT_DIRECT: aimed at the superblock at `pc` when there is one
    uint32_t sibling;  // the next such exit to the same address, or 0
    uint32_t uses;
    uint16_t known_spans; // of its instruction's site, when it was translated
    bool was_irregular;
    uint8_t kind;
    uint8_t uncounted; // instructions that were executed, but not taken from the budget
    uint8_t misses;    // how often it was taken for an access that could have been translated
    struct instruction instruction; // at `pc`, if that is for the interpreter
};

struct code_cache {
    struct x86_code code;
    uint32_t executable; // so many bytes from the start
    uint32_t way_out;
    struct exchange exchange;
    struct cpu_range range; // of the guest's code
    uint32_t *entries;      // for each halfword of that, an offset in the code
    uint32_t *arrivals;     // and the latest direct exit to it, or 0
    struct exit *exits;
    size_t exit_count, exit_capacity;
};

// False if the system denies executable memory. Close it even then.
bool code_cache_open(struct code_cache *cache, struct cpu_range range);
void code_cache_close(struct code_cache *cache);

// Forgets all code. It touches no executable memory, so it may be called at any time.
void code_cache_clear(struct code_cache *cache);

// Code is added between these two, and run outside. They are false if the system denies that.
bool code_cache_begin(struct code_cache *cache);
bool code_cache_end(struct code_cache *cache);

// Makes room for one more superblock, if need be by forgetting all others.
void code_cache_prepare(struct code_cache *cache, const struct survey *survey);

// Returns the exit's number. A direct one gets linked, now and whenever its target is translated.
uint32_t code_cache_add_exit(struct code_cache *cache, struct exit exit);

// Replaces any superblock that started at this address.
void code_cache_add_entry(struct code_cache *cache, uint32_t address, uint32_t offset);

// Runs from the exchange's `target`. The sanitizer would look for the function's type in the bytes
// before it.
__attribute__((no_sanitize("undefined"))) static inline struct exit *
code_cache_run(struct code_cache *cache)
{
    frame_function *function = NULL;
    memcpy((void *)&function, (const void *)&cache->code.bytes, sizeof function);
    return &cache->exits[function()];
}

static inline uint32_t code_cache_entry(const struct code_cache *cache, uint32_t address)
{
    uint32_t offset = address - cache->range.start;
    return offset < cache->range.size ? cache->entries[offset / 2] : NO_ENTRY;
}
