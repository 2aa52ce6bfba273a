// The pieces typed into the editor, in the order of typing. Start with `{0}`.
#pragma once

#include "chess.h"

#define EDITOR_MAX_PIECES 32

struct editor_pieces {
    struct {
        uint8_t square;
        uint8_t piece;
    } list[EDITOR_MAX_PIECES];
    int32_t count;
};

enum editor_placing {
    EDITOR_PLACED, // or it stood there already
    EDITOR_REFUSED,
    EDITOR_KING_ON_KING,
};

// Whether the side may have one more of these. Promoted pieces and pawns share a budget of eight.
bool editor_pieces_have_room(const struct editor_pieces *pieces, enum piece piece);

// Replaces what stood on the square, but never a king.
enum editor_placing editor_pieces_place(struct editor_pieces *pieces, enum piece piece,
                                        int32_t square);

void editor_pieces_remove_last(struct editor_pieces *pieces, enum piece piece);

// White to move, with no castling.
void editor_pieces_build(const struct editor_pieces *pieces, struct position *position);
