// Runs the code of CPU_MEMORY_CODE as machine code of the host, with the interpreter's results.
// translator/ does so on x86-64, and no_translator/ stands in for it on other hosts.
#pragma once

#include "cpu.h"

// For the memory that is mapped as code now. NULL if this host has no translator, or denies
// executable memory. An eager one translates all that runs twice.
struct translator *translator_create(struct cpu *cpu, struct cpu_range code, bool is_eager);
void translator_destroy(struct translator *translator);

// To be called after the map of the memory or the observer has changed.
void translator_review(struct translator *translator);

// To be called after these bytes have changed.
void translator_invalidate(struct translator *translator, struct cpu_range range);

// Executes some instructions, never beyond `limit`, and none after one that may have raised or
// unmasked an exception. It returns soon after polling.due, which must not have come yet.
// False if the system has begun to deny executable memory.
bool translator_run(struct translator *translator);
