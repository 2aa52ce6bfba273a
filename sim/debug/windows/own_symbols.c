// libdw reads no Windows program, so a place is only a file and an offset, for addr2line.

#include "own_symbols.h"

#include "allocation.h"

#include <stdlib.h>
#include <windows.h>

#define MOST_MODULES 16

struct own_symbols {
    struct module {
        HMODULE start;
        char path[MAX_PATH];
    } modules[MOST_MODULES];
};

struct own_symbols *own_symbols_open(void)
{
    return allocate_zeroed(1, sizeof(struct own_symbols));
}

void own_symbols_close(struct own_symbols *symbols)
{
    free(symbols);
}

static const char *path_of(struct own_symbols *symbols, HMODULE start)
{
    for (struct module *each = symbols->modules; each < symbols->modules + MOST_MODULES; each++) {
        if (each->start == NULL) {
            each->start = start;
            GetModuleFileNameA(start, each->path, sizeof each->path);
        }
        if (each->start == start) {
            return each->path;
        }
    }
    return NULL;
}

void own_symbols_add_places(struct own_symbols *symbols, uint64_t address,
                            struct source_places *places)
{
    void *start = NULL;
    RtlPcToFileHeader((void *)address, &start); // NOLINT(performance-no-int-to-ptr)
    const char *module = start != NULL ? path_of(symbols, start) : NULL;
    uint64_t offset = module != NULL ? address - (uintptr_t)start : address;
    source_places_add(places, &(struct source_place){.module = module, .offset = offset});
}
