// A copy of some memory, kept in pages that it shares with a similar copy where they are equal.
// Copies that share pages belong to one thread.
#pragma once

#include <stddef.h>

struct page_copy;

// `similar` is NULL, or a copy of the same size.
struct page_copy *page_copy_make(const void *bytes, size_t size, const struct page_copy *similar);
void page_copy_restore(const struct page_copy *copy, void *bytes);
void page_copy_free(struct page_copy *copy);

// The memory that it shares with no other copy, and that freeing it would give back.
size_t page_copy_own_bytes(const struct page_copy *copy);
