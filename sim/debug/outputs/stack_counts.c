#include "stack_counts.h"

#include "allocation.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct counted_stack {
    char *names;
    uint64_t weight;
};

// They are kept in order. Returns where the stack is, or where it belongs.
static size_t find(const struct stack_counts *counts, const char *names)
{
    size_t low = 0;
    for (size_t high = counts->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(counts->stacks[middle].names, names) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void stack_counts_add(struct stack_counts *counts, const char *names, uint64_t weight)
{
    size_t index = find(counts, names);
    if (index == counts->count || strcmp(counts->stacks[index].names, names) != 0) {
        counts->stacks = allocate_room(counts->stacks, &counts->capacity, counts->count + 1,
                                       sizeof *counts->stacks);
        memmove(&counts->stacks[index + 1], &counts->stacks[index],
                (counts->count++ - index) * sizeof *counts->stacks);
        counts->stacks[index] = (struct counted_stack){.names = allocate_text(names)};
    }
    counts->stacks[index].weight += weight;
}

void stack_counts_add_text(struct stack_counts *counts, const char *text)
{
    struct text_buffer names = {0};
    for (char *end = NULL; *text != '\0'; text = end + 1) {
        text_truncate(&names, 0);
        text_append_bytes(&names, text, strcspn(text, " "));
        stack_counts_add(counts, names.bytes, strtoull(text + names.length, &end, 10));
    }
    text_free(&names);
}

void stack_counts_append_text(const struct stack_counts *counts, struct text_buffer *text)
{
    for (size_t i = 0; i < counts->count; i++) {
        text_append_format(text, "%s %" PRIu64 "\n", counts->stacks[i].names,
                           counts->stacks[i].weight);
    }
}

void stack_counts_free(struct stack_counts *counts)
{
    for (size_t i = 0; i < counts->count; i++) {
        free(counts->stacks[i].names);
    }
    free(counts->stacks);
    *counts = (struct stack_counts){0};
}
