// The symbols of this program and its libraries, at the addresses that they have in this process.
#pragma once

#include "source_places.h"

struct own_symbols;

// NULL if the system does not tell. The other calls take that too.
struct own_symbols *own_symbols_open(void);
void own_symbols_close(struct own_symbols *symbols);

// Adds the place of the address, and then that of each call by which it was inlined.
void own_symbols_add_places(struct own_symbols *symbols, uint64_t address,
                            struct source_places *places);
