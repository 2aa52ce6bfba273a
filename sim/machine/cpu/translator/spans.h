// The memory that translated code may touch by itself: all that is mapped and not watched.
#pragma once

#include "cpu.h"

#define MOST_SPANS 16
#define NO_SPAN MOST_SPANS

struct span {
    uint32_t start, size;
    int32_t distance; // of its bytes from the anchor
    bool writable;
};

struct spans {
    const uint8_t *anchor; // a host address that all are near
    uint32_t count;
    struct span items[MOST_SPANS];
};

// Leaves out what is too far from the first writable region, or would be too many.
void spans_collect(struct spans *spans, const struct cpu *cpu);
bool spans_equal(const struct spans *a, const struct spans *b);

// The span that allows the whole access, or NO_SPAN.
uint32_t spans_find(const struct spans *spans, uint32_t address, uint32_t bytes, bool writes);

// True if the span is far from the ends of the address space, so that a register that points near
// it can be added to the anchor as it is.
bool span_is_central(const struct span *span);
