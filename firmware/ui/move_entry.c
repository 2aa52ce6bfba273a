#include "move_entry.h"

#include "move_text.h"

static const uint8_t promotion_of_key[] = {QUEEN, ROOK, BISHOP, KNIGHT};

uint32_t move_entry_wanted_keys(const struct move_entry *entry)
{
    if (entry->count < MOVE_ENTRY_SQUARE_KEYS) {
        return KEYS_SQUARE;
    }
    return entry->count == MOVE_ENTRY_SQUARE_KEYS ? KEYS_BEFORE(KEY_E5) : 0;
}

void move_entry_add(struct move_entry *entry, enum key key)
{
    entry->keys[entry->count++] = (uint8_t)key;
}

bool move_entry_is_complete(const struct move_entry *entry)
{
    return entry->count >= MOVE_ENTRY_SQUARE_KEYS;
}

static enum piece_type typed_promotion(const struct move_entry *entry)
{
    bool typed = entry->count > MOVE_ENTRY_SQUARE_KEYS;
    return typed ? promotion_of_key[entry->keys[MOVE_ENTRY_SQUARE_KEYS]] : NO_PIECE_TYPE;
}

chess_move move_entry_move(const struct move_entry *entry, const struct position *position)
{
    int32_t from = square_make(entry->keys[0], entry->keys[1]);
    int32_t to = square_make(entry->keys[2], entry->keys[3]);
    chess_move move = rules_find_move(position, from, to, typed_promotion(entry));
    if (move == NO_MOVE && typed_promotion(entry) == NO_PIECE_TYPE) {
        return rules_find_move(position, from, to, QUEEN);
    }
    return move;
}

void move_entry_add_text(struct line *line, const struct move_entry *entry)
{
    for (int32_t i = 0; i < entry->count && i < MOVE_ENTRY_SQUARE_KEYS; i++) {
        line_add_char(line, (char)((i % 2 == 0 ? 'a' : '1') + entry->keys[i]));
        line_add(line, i == 1 ? "-" : "");
    }
    if (typed_promotion(entry) != NO_PIECE_TYPE) {
        line_add_char(line, move_text_letter(typed_promotion(entry)));
    }
}
