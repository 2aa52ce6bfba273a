#include "executable_memory.h"

#include <windows.h>

uint8_t *executable_memory_create(size_t size)
{
    return VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void executable_memory_destroy(uint8_t *memory, size_t size)
{
    (void)size;
    VirtualFree(memory, 0, MEM_RELEASE);
}

bool executable_memory_allow_writing(uint8_t *memory, size_t size)
{
    DWORD earlier = 0;
    return VirtualProtect(memory, size, PAGE_READWRITE, &earlier);
}

bool executable_memory_allow_running(uint8_t *memory, size_t size)
{
    DWORD earlier = 0;
    return VirtualProtect(memory, size, PAGE_EXECUTE_READ, &earlier) &&
           FlushInstructionCache(GetCurrentProcess(), memory, size);
}
