#include "allocation.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FIRST_CAPACITY 16

static void *checked(void *memory)
{
    if (memory == NULL) {
        fputs("ct800-sim: out of memory\n", stderr);
        exit(ALLOCATION_FAILURE_STATUS);
    }
    return memory;
}

void *allocate_zeroed(size_t count, size_t size)
{
    return checked(calloc(count > 0 ? count : 1, size));
}

char *allocate_text(const char *text)
{
    return checked(strdup(text));
}

void *allocate_room(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (needed <= *capacity) {
        return items;
    }
    size_t room = *capacity > 0 ? 2 * *capacity : FIRST_CAPACITY;
    *capacity = room > needed ? room : needed;
    return checked(*capacity <= SIZE_MAX / size ? realloc(items, *capacity * size) : NULL);
}
