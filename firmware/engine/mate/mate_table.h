// The mate solver's hash table, for positions with the attacker to move.
//
// An entry holds the whole position and not just its key, so a hit is never false.
#pragma once

#include <stddef.h>

#include "mate_state.h"

struct mate_knowledge {
    uint8_t searched; // no mate takes fewer moves than this
    bool mates;       // whether one takes exactly as many
};

// Uses at most 4,096 entries, so that clearing them fits between two polls.
void mate_table_attach(struct mate_table *table, void *memory, size_t size);
void mate_table_clear(struct mate_table *table);

// All zero for a position that is not in the table.
struct mate_knowledge mate_table_find(const struct mate_table *table,
                                      const struct position *position);
void mate_table_store(struct mate_table *table, const struct position *position,
                      struct mate_knowledge knowledge);
