// NOLINTNEXTLINE(bugprone-reserved-identifier): for anonymous mappings
#define _DEFAULT_SOURCE

#include "executable_memory.h"

#include <sys/mman.h>

uint8_t *executable_memory_create(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return memory != MAP_FAILED ? memory : NULL; // NOLINT(performance-no-int-to-ptr)
}

void executable_memory_destroy(uint8_t *memory, size_t size)
{
    munmap(memory, size);
}

bool executable_memory_allow_writing(uint8_t *memory, size_t size)
{
    return mprotect(memory, size, PROT_READ | PROT_WRITE) == 0;
}

bool executable_memory_allow_running(uint8_t *memory, size_t size)
{
    return mprotect(memory, size, PROT_READ | PROT_EXEC) == 0;
}
