#include "book.h"

#include <stddef.h>

#include "book_table.h"
#include "rules.h"

// Moves the cursor past the number.
static uint32_t read_number(const uint8_t **cursor, int bytes)
{
    uint32_t number = 0;
    for (int i = 0; i < bytes; i++) {
        number |= (uint32_t)(*cursor)[i] << (8 * i);
    }
    *cursor += bytes;
    return number;
}

// The moves of the key's entry, or NULL.
static const uint8_t *find_entry(uint64_t key)
{
    const uint32_t *bucket = &book_buckets[book_bucket_of(key)];
    const uint8_t *cursor = &book_entries[bucket[0]];
    while (cursor < &book_entries[bucket[1]]) {
        if (read_number(&cursor, BOOK_CHECK_BYTES) == book_check_of(key)) {
            return cursor;
        }
        while ((read_number(&cursor, BOOK_MOVE_BYTES) & BOOK_LAST_MOVE) == 0) {
        }
    }
    return NULL;
}

// NO_MOVE if it is not legal.
static chess_move decode_move(const struct position *position, uint32_t code)
{
    int from = move_from((chess_move)code);
    int to = move_to((chess_move)code);
    bool promotes = position_type_at(position, from) == PAWN && (to < A2 || to > H7);
    return rules_find_move(position, from, to, promotes ? QUEEN : NO_PIECE_TYPE);
}

int book_moves(const struct position *position, struct book_move moves[BOOK_MOVES_MAX])
{
    const uint8_t *cursor = find_entry(position->key);
    if (cursor == NULL) {
        return 0;
    }
    int count = 0;
    for (uint32_t code = 0; (code & BOOK_LAST_MOVE) == 0; count++) {
        code = read_number(&cursor, BOOK_MOVE_BYTES);
        uint32_t power = (code >> BOOK_WEIGHT_SHIFT) & BOOK_WEIGHT_POWER_MAX;
        moves[count] = (struct book_move){decode_move(position, code), (uint16_t)(1U << power)};
        if (moves[count].move == NO_MOVE) {
            return 0; // the entry is another position's, whose key has the same stored bits
        }
    }
    return count;
}

chess_move book_choose(const struct position *position, uint32_t random)
{
    struct book_move moves[BOOK_MOVES_MAX];
    int count = book_moves(position, moves);
    uint32_t total = 0;
    for (int i = 0; i < count; i++) {
        total += moves[i].weight;
    }
    if (total == 0) {
        return NO_MOVE;
    }
    uint32_t ticket = random % total;
    int chosen = 0;
    for (; chosen < count - 1 && ticket >= moves[chosen].weight; chosen++) {
        ticket -= moves[chosen].weight;
    }
    return moves[chosen].move;
}
