#include "transposition.h"

// A result this much shallower than the stored one still replaces it, since it is more recent.
#define DEPTH_TOLERANCE 3

void transposition_clear(struct transposition_table *table)
{
    for (uint32_t i = 0; i < table->count; i++) {
        table->buckets[i] = (struct transposition_bucket){0};
    }
    table->age = 0;
}

void transposition_new_search(struct transposition_table *table)
{
    table->age = (uint8_t)(table->age + TRANSPOSITION_AGE_STEP);
}

// Each search since the entry was written counts against it like four plies of depth.
static int worth(const struct transposition_table *table, const struct transposition_entry *entry)
{
    return entry->depth - (uint8_t)(table->age - (entry->age_and_bound & ~BOUND_EXACT));
}

static struct transposition_entry *entry_to_replace(const struct transposition_table *table,
                                                    uint64_t key)
{
    struct transposition_entry *entry = transposition_entries(table, key);
    struct transposition_entry *least = entry;
    int least_worth = UINT8_MAX;
    for (int way = 0; way < TRANSPOSITION_WAYS; way++, entry++) {
        if (entry->check == (uint16_t)key) {
            return entry;
        }
        if (worth(table, entry) < least_worth) {
            least_worth = worth(table, entry);
            least = entry;
        }
    }
    return least;
}

void transposition_store(struct transposition_table *table, uint64_t key, int ply,
                         const struct transposition *found)
{
    struct transposition_entry *entry = entry_to_replace(table, key);
    bool same = entry->check == (uint16_t)key;
    if (!same || found->move != NO_MOVE) {
        entry->move = found->move;
    }
    if (same && found->bound != BOUND_EXACT &&
        found->depth + DEPTH_TOLERANCE < worth(table, entry)) {
        return;
    }
    entry->check = (uint16_t)key;
    entry->score = (int16_t)transposition_shift_mate(found->score, ply);
    entry->eval = (int16_t)found->eval;
    entry->depth = (uint8_t)found->depth;
    entry->age_and_bound = (uint8_t)(table->age | found->bound);
}
