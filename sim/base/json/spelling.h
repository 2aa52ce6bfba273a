// Finds a word among the known ones, and explains it if it is not there.
#pragma once

#include "allocation.h"
#include "problem.h"

#include <stddef.h>

// The names in a table whose rows are a `const char *`, or start with one. NULL names are skipped.
struct vocabulary {
    const char *kind; // "key", as in "unknown key"
    const void *rows;
    size_t count;
    size_t row_size;
};

#define VOCABULARY(kind, table)                                                                    \
    ((struct vocabulary){kind, table, COUNT_OF(table), sizeof((table)[0])})

// The row with exactly this name, or `count`.
size_t spelling_find(struct vocabulary known, const char *word);

// The same, whatever the letter case.
size_t spelling_find_any_case(struct vocabulary known, const char *word);

// Says that the word is unknown and names the likely intended one, or else all. It is false.
bool spelling_refuse(struct vocabulary known, const char *word, struct problem *problem);
