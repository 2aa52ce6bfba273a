// Where a program was, as bare addresses. sim/debug gives them names.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CALL_STACK_DEPTH 64

struct call_stack {
    // First the instruction that was running, and then for each caller an address within its call.
    uintptr_t addresses[CALL_STACK_DEPTH];
    size_t count;
    bool is_cut; // there were more callers
};
