#include "own_symbols.h"

#include <unistd.h>

Dwfl *own_symbols_open(void)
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
    return symbols;
}
