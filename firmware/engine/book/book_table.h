// The layout of the compiled book, shared by its compiler and the look-up.
//
// The top bits of a position's key pick a bucket, a run of entries in book_entries. An entry is the
// key's low three bytes and then two bytes for each move, all with the lowest byte first:
//
//   bits 0 to 11   the from-square and the to-square, as in a chess_move
//   bits 12 to 14  the weight, as a power of two
//   bit 15         set in the entry's last move
//
// A pawn that promotes becomes a queen.
#pragma once

#include <stdint.h>

#define BOOK_BUCKET_BITS 9
#define BOOK_BUCKETS (1 << BOOK_BUCKET_BITS)
#define BOOK_CHECK_BYTES 3
#define BOOK_MOVE_BYTES 2

#define BOOK_SQUARES_MASK 0x0FFFU
#define BOOK_WEIGHT_SHIFT 12
#define BOOK_WEIGHT_POWER_MAX 7U
#define BOOK_LAST_MOVE 0x8000U

// Where each bucket starts, and where the last one ends.
extern const uint32_t book_buckets[BOOK_BUCKETS + 1];
extern const uint8_t book_entries[];

static inline uint32_t book_bucket_of(uint64_t key)
{
    return (uint32_t)(key >> (64 - BOOK_BUCKET_BITS));
}

static inline uint32_t book_check_of(uint64_t key)
{
    return (uint32_t)key & ((UINT32_C(1) << (8 * BOOK_CHECK_BYTES)) - 1);
}
