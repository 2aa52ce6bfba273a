// A move as it is typed: file, rank, file, rank, and perhaps a promotion.
#pragma once

#include "chess.h"
#include "keypad.h"
#include "line.h"

#define MOVE_ENTRY_SQUARE_KEYS 4

struct move_entry {
    uint8_t keys[MOVE_ENTRY_SQUARE_KEYS + 1];
    uint8_t count;
};

// The square keys that may come next; none once it is full.
uint32_t move_entry_wanted_keys(const struct move_entry *entry);
void move_entry_add(struct move_entry *entry, enum key key);

// Both squares are there.
bool move_entry_is_complete(const struct move_entry *entry);

// For a complete entry. NO_MOVE if it is illegal.
chess_move move_entry_move(const struct move_entry *entry, const struct position *position);

// "e2-e"
void move_entry_add_text(struct line *line, const struct move_entry *entry);
