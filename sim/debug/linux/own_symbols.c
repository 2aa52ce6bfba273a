#include "own_symbols.h"

#include "debug_info.h"

#include <elfutils/libdwfl.h>
#include <unistd.h>

struct own_symbols *own_symbols_open(void)
{
    // The standard search for debug information would also ask servers, and wait for them.
    static const Dwfl_Callbacks callbacks = {.find_elf = dwfl_linux_proc_find_elf,
                                             .find_debuginfo = dwfl_build_id_find_debuginfo};
    Dwfl *symbols = dwfl_begin(&callbacks);
    if (symbols != NULL && (dwfl_linux_proc_report(symbols, getpid()) != 0 ||
                            dwfl_report_end(symbols, NULL, NULL) != 0)) {
        dwfl_end(symbols);
        return NULL;
    }
    return (struct own_symbols *)symbols;
}

void own_symbols_close(struct own_symbols *symbols)
{
    dwfl_end((Dwfl *)symbols);
}

void own_symbols_add_places(struct own_symbols *symbols, uint64_t address,
                            struct source_places *places)
{
    Dwfl_Module *module = symbols != NULL ? dwfl_addrmodule((Dwfl *)symbols, address) : NULL;
    if (module == NULL) {
        source_places_add(places, &(struct source_place){.offset = address});
        return;
    }
    Dwarf_Addr start = 0;
    struct source_place place = {
        .function = dwfl_module_addrname(module, address),
        .module = dwfl_module_info(module, NULL, &start, NULL, NULL, NULL, NULL, NULL),
    };
    place.offset = address - start;

    Dwarf_Addr bias = 0;
    Dwarf *info = dwfl_module_getdwarf(module, &bias);
    debug_info_add_places(info, address - bias, place, places);
}
