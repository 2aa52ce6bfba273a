// Call stacks with a weight each, and their text in the collapsed form that flame graphs are drawn
// from: a line "main;think;search 1234" for each. Start with zeros.
#pragma once

#include "text_buffer.h"

#include <stdint.h>

struct stack_counts {
    struct counted_stack *stacks;
    size_t count, capacity;
};

// The names have no spaces.
void stack_counts_add(struct stack_counts *counts, const char *names, uint64_t weight);

// Takes only what stack_counts_append_text has made.
void stack_counts_add_text(struct stack_counts *counts, const char *text);

// In alphabetical order.
void stack_counts_append_text(const struct stack_counts *counts, struct text_buffer *text);

// Leaves them empty and ready for use.
void stack_counts_free(struct stack_counts *counts);
