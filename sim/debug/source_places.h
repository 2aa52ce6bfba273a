// From an address of code to functions, files and lines.
#pragma once

#include <elfutils/libdwfl.h>

// The texts last as long as the symbols.
struct source_place {
    const char *function; // NULL if it is not known
    const char *file;     // NULL without debug information
    int line;
    const char *module; // the program or library; NULL if the address is in none
    uint64_t offset;    // of the address in that
};

// Start with zeros, and free `places`.
struct source_places {
    struct source_place *places;
    size_t count, capacity;
};

// Adds the place of the address, and then that of each call by which it was inlined.
// `symbols` may be NULL.
void source_places_add(struct source_places *places, Dwfl *symbols, uint64_t address);

// The same for an address of this compilation unit, which may be NULL. `known` is what the symbol
// table says of it.
void source_places_add_in_unit(struct source_places *places, Dwarf_Die *unit, uint64_t address,
                               struct source_place known);
