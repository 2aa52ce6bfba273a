// Functions, files and lines that an address of code belongs to.
#pragma once

#include <stddef.h>
#include <stdint.h>

// The texts last as long as the symbols that they come from.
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

void source_places_add(struct source_places *places, const struct source_place *place);
