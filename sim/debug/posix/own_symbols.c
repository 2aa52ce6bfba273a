// Without Linux and libdw, a place is only what the dynamic linker knows.

// NOLINTNEXTLINE(bugprone-reserved-identifier): for dladdr
#define _GNU_SOURCE

#include "own_symbols.h"

#include <dlfcn.h>

struct own_symbols *own_symbols_open(void)
{
    return NULL;
}

void own_symbols_close(struct own_symbols *symbols)
{
    (void)symbols;
}

void own_symbols_add_places(struct own_symbols *symbols, uint64_t address,
                            struct source_places *places)
{
    (void)symbols;
    Dl_info found = {0};
    dladdr((const void *)(uintptr_t)address, &found); // NOLINT(performance-no-int-to-ptr)
    source_places_add(places,
                      &(struct source_place){.function = found.dli_sname,
                                             .module = found.dli_fname,
                                             .offset = address - (uintptr_t)found.dli_fbase});
}
