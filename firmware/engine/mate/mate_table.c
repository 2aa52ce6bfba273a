#include "mate_table.h"

#define ENTRIES_MAX 4096

// The first entry of a bucket keeps the deepest search, and the second the latest.
#define BUCKET_SIZE 2

// Four sets spell out the four bits of the piece on each square.
#define PLANES 4

// The memory is borrowed, and has another type for its owner.
struct __attribute__((may_alias)) mate_entry {
    bitboard planes[PLANES];
    uint8_t castling;
    uint8_t en_passant;
    struct mate_knowledge knowledge; // all zero in an empty entry, whose other fields are garbage
};

void mate_table_attach(struct mate_table *table, void *memory, size_t size)
{
    size_t padding = (0 - (uintptr_t)memory) % _Alignof(struct mate_entry);
    size_t count = size > padding ? (size - padding) / sizeof(struct mate_entry) : 0;
    table->count = count < ENTRIES_MAX ? (uint32_t)(count - count % BUCKET_SIZE) : ENTRIES_MAX;
    table->entries = count > 0 ? (struct mate_entry *)((char *)memory + padding) : NULL;
}

void mate_table_clear(struct mate_table *table)
{
    for (uint32_t i = 0; i < table->count; i++) {
        table->entries[i].knowledge = (struct mate_knowledge){0};
    }
}

static struct mate_entry *bucket_of(const struct mate_table *table, const struct position *position)
{
    return &table->entries[(uint32_t)position->key % (table->count / BUCKET_SIZE) * BUCKET_SIZE];
}

ALWAYS_INLINE struct mate_entry entry_for(const struct position *position)
{
    const bitboard *types = position->by_type;
    return (struct mate_entry){
        .planes = {types[PAWN] | types[BISHOP] | types[QUEEN],
                   types[KNIGHT] | types[BISHOP] | types[KING],
                   types[ROOK] | types[QUEEN] | types[KING], position->by_colour[BLACK]},
        .castling = position->castling,
        .en_passant = position->en_passant,
    };
}

ALWAYS_INLINE bool holds(const struct mate_entry *entry, const struct mate_entry *wanted)
{
    if (entry->knowledge.searched == 0) {
        return false;
    }
    for (int i = 0; i < PLANES; i++) {
        if (entry->planes[i] != wanted->planes[i]) {
            return false;
        }
    }
    return entry->castling == wanted->castling && entry->en_passant == wanted->en_passant;
}

struct mate_knowledge mate_table_find(const struct mate_table *table,
                                      const struct position *position)
{
    if (table->count > 0) {
        const struct mate_entry *bucket = bucket_of(table, position);
        struct mate_entry wanted = entry_for(position);
        for (int i = 0; i < BUCKET_SIZE; i++) {
            if (holds(&bucket[i], &wanted)) {
                return bucket[i].knowledge;
            }
        }
    }
    return (struct mate_knowledge){0};
}

void mate_table_store(struct mate_table *table, const struct position *position,
                      struct mate_knowledge knowledge)
{
    if (table->count > 0) {
        struct mate_entry *bucket = bucket_of(table, position);
        struct mate_entry *entry = &bucket[knowledge.searched < bucket->knowledge.searched];
        *entry = entry_for(position);
        entry->knowledge = knowledge;
    }
}
