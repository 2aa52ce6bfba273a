// Heap memory that is always there: running out of it ends the program with a message.
// Release it with free().
#pragma once

#include <stddef.h>

#define ALLOCATION_FAILURE_STATUS 3

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

void *allocate_zeroed(size_t count, size_t size);
char *allocate_text(const char *text);

// Returns the array, moved if need be, with room for at least `needed` items. It grows by
// doubling, so appending one item at a time takes linear time. New items are not initialised.
void *allocate_room(void *items, size_t *capacity, size_t needed, size_t size);
