#include "spans.h"

#include "allocation.h"

// These keep every sum of a distance, an address and an offset within 32 bits with a sign.
#define FARTHEST (INT64_C(1) << 29)
#define CENTRAL_START 0x01000000U
#define CENTRAL_END 0x40000000U

static bool is_watched(const struct cpu *cpu, uint32_t start, uint32_t size)
{
    return cpu_observes_access(&cpu->observer, (struct cpu_range){start, size});
}

// Adds the parts of a range that are not watched. Each watched range cuts it in two.
static void add(struct spans *spans, const struct cpu *cpu, struct span span)
{
    if (span.size == 0 || spans->count == MOST_SPANS) {
        return;
    }
    if (!is_watched(cpu, span.start, span.size)) {
        spans->items[spans->count++] = span;
        return;
    }
    for (size_t i = 0; i < cpu->observer.watched_count; i++) {
        uint64_t first = cpu->observer.watched[i].start;
        uint64_t last = first + cpu->observer.watched[i].size;
        uint64_t end = (uint64_t)span.start + span.size;
        if (first < end && last > span.start) {
            uint32_t below = first > span.start ? (uint32_t)(first - span.start) : 0;
            uint32_t skipped = last < end ? (uint32_t)(last - span.start) : span.size;
            add(spans, cpu, (struct span){span.start, below, span.distance, span.writable});
            add(spans, cpu,
                (struct span){span.start + skipped, span.size - skipped,
                              span.distance + (int32_t)skipped, span.writable});
            return;
        }
    }
}

void spans_collect(struct spans *spans, const struct cpu *cpu)
{
    *spans = (struct spans){0};
    for (uint32_t i = 0; i < COUNT_OF(cpu->regions) && spans->anchor == NULL; i++) {
        spans->anchor = cpu->regions[i].writable > 0 ? cpu->regions[i].bytes : NULL;
    }
    for (uint32_t i = 0; i < COUNT_OF(cpu->regions); i++) {
        const struct cpu_region *region = &cpu->regions[i];
        int64_t distance = (int64_t)((uintptr_t)region->bytes - (uintptr_t)spans->anchor);
        if (distance > -FARTHEST && distance < FARTHEST) {
            add(spans, cpu,
                (struct span){i << CPU_REGION_BITS, region->readable, (int32_t)distance,
                              region->writable > 0});
        }
    }
}

bool spans_equal(const struct spans *a, const struct spans *b)
{
    bool equal = a->anchor == b->anchor && a->count == b->count;
    for (uint32_t i = 0; equal && i < a->count; i++) {
        const struct span *x = &a->items[i];
        const struct span *y = &b->items[i];
        equal = x->start == y->start && x->size == y->size && x->distance == y->distance &&
                x->writable == y->writable;
    }
    return equal;
}

uint32_t spans_find(const struct spans *spans, uint32_t address, uint32_t bytes, bool writes)
{
    for (uint32_t i = 0; i < spans->count; i++) {
        const struct span *span = &spans->items[i];
        if ((uint64_t)(address - span->start) + bytes <= span->size &&
            (span->writable || !writes)) {
            return i;
        }
    }
    return NO_SPAN;
}

bool span_is_central(const struct span *span)
{
    return span->start >= CENTRAL_START && span->start < CENTRAL_END;
}
