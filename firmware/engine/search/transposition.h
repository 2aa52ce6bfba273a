// The hash table: what earlier searches found out about a position.
//
// Only 16 bits of the key are stored, so now and then an entry belongs to another position.
// Whoever uses its move must check it.
#pragma once

#include "engine_math.h"
#include "engine_score.h"
#include "move.h"

#include <stddef.h>

#define SCORE_INFINITE (SCORE_MATE + 1)
#define SCORE_NONE (-SCORE_INFINITE - 1)

enum bound {
    BOUND_NONE,
    BOUND_LOWER = 1, // the true score is this or more
    BOUND_UPPER = 2,
    BOUND_EXACT = BOUND_LOWER | BOUND_UPPER,
};

struct transposition_entry {
    uint16_t check;
    chess_move move;
    int16_t score;
    int16_t eval;
    uint8_t depth;
    uint8_t age_and_bound; // zero in an empty entry
};

#define TRANSPOSITION_WAYS 3
#define TRANSPOSITION_AGE_STEP 4U

struct transposition_bucket {
    _Alignas(4) struct transposition_entry entries[TRANSPOSITION_WAYS];
};

struct transposition_table {
    struct transposition_bucket *buckets;
    uint32_t count;
    uint8_t age; // of the running search, in steps that leave room for the bound
};

// An entry's contents, or what is to become them. Mate scores count from the root.
struct transposition {
    chess_move move;
    int score;
    int eval;
    int depth;
    enum bound bound;
};

void transposition_clear(struct transposition_table *table);

// Makes the entries of earlier searches the first to be replaced.
void transposition_new_search(struct transposition_table *table);

void transposition_store(struct transposition_table *table, uint64_t key, int ply,
                         const struct transposition *found);

static inline struct transposition_entry *
transposition_entries(const struct transposition_table *table, uint64_t key)
{
    return table->buckets[hash_to_range((uint32_t)(key >> 32), table->count)].entries;
}

// The table counts a mate's distance from the position, since it may come up at another ply.
static inline int transposition_shift_mate(int score, int plies)
{
    if (!score_is_mate(score)) {
        return score;
    }
    return int_clamp(score > 0 ? score + plies : score - plies, -SCORE_MATE, SCORE_MATE);
}

// For an unknown position: no move, no bound and no evaluation.
static inline struct transposition transposition_probe(const struct transposition_table *table,
                                                       uint64_t key, int ply)
{
    const struct transposition_entry *entry = transposition_entries(table, key);
    for (int way = 0; way < TRANSPOSITION_WAYS; way++, entry++) {
        if (entry->check == (uint16_t)key && entry->age_and_bound != 0) {
            return (struct transposition){
                .move = entry->move,
                .score = transposition_shift_mate(entry->score, -ply),
                .eval = entry->eval,
                .depth = entry->depth,
                .bound = (enum bound)(entry->age_and_bound & BOUND_EXACT),
            };
        }
    }
    return (struct transposition){.eval = SCORE_NONE};
}

// Whether the known score is on the same side of `value` as the true one.
static inline bool transposition_decides(const struct transposition *known, int value)
{
    return (known->bound & (known->score >= value ? BOUND_LOWER : BOUND_UPPER)) != 0;
}
