#include "editor_pieces.h"

#define PAWN_BUDGET 8

// How many of each a side has without spending a pawn.
static const uint8_t free_counts[PIECE_TYPE_COUNT] = {
    [KNIGHT] = 2, [BISHOP] = 2, [ROOK] = 2, [QUEEN] = 1, [KING] = 1,
};

// Negative while some are still free.
static int32_t surplus(const struct editor_pieces *pieces, enum piece piece)
{
    int32_t count = 0;
    for (int32_t i = 0; i < pieces->count; i++) {
        count += pieces->list[i].piece == piece;
    }
    return count - free_counts[piece_type_of(piece)];
}

bool editor_pieces_have_room(const struct editor_pieces *pieces, enum piece piece)
{
    if (surplus(pieces, piece) < 0) {
        return true;
    }
    int32_t spent = 0;
    for (enum piece_type type = PAWN; type < KING; type++) {
        int32_t extra = surplus(pieces, piece_make(piece_colour(piece), type));
        spent += extra > 0 ? extra : 0;
    }
    return piece_type_of(piece) != KING && spent < PAWN_BUDGET;
}

static void remove_at(struct editor_pieces *pieces, int32_t index)
{
    pieces->count--;
    for (int32_t i = index; i < pieces->count; i++) {
        pieces->list[i] = pieces->list[i + 1];
    }
}

// Empties the square and returns what stood there.
static enum piece lift(struct editor_pieces *pieces, int32_t square)
{
    for (int32_t i = 0; i < pieces->count; i++) {
        if (pieces->list[i].square == square) {
            enum piece piece = pieces->list[i].piece;
            remove_at(pieces, i);
            return piece;
        }
    }
    return NO_PIECE;
}

enum editor_placing editor_pieces_place(struct editor_pieces *pieces, enum piece piece,
                                        int32_t square)
{
    struct editor_pieces after = *pieces;
    enum piece replaced = lift(&after, square);
    if (replaced == piece) {
        return EDITOR_PLACED;
    }
    if (piece_type_of(replaced) == KING) {
        return piece_type_of(piece) == KING ? EDITOR_KING_ON_KING : EDITOR_REFUSED;
    }
    bool on_end_rank = square_rank(square) == 0 || square_rank(square) == 7;
    if ((piece_type_of(piece) == PAWN && on_end_rank) || !editor_pieces_have_room(&after, piece)) {
        return EDITOR_REFUSED;
    }
    after.list[after.count].square = (uint8_t)square;
    after.list[after.count].piece = (uint8_t)piece;
    after.count++;
    *pieces = after;
    return EDITOR_PLACED;
}

void editor_pieces_remove_last(struct editor_pieces *pieces, enum piece piece)
{
    for (int32_t i = pieces->count - 1; i >= 0; i--) {
        if (pieces->list[i].piece == piece) {
            remove_at(pieces, i);
            return;
        }
    }
}

void editor_pieces_build(const struct editor_pieces *pieces, struct position *position)
{
    position_clear(position);
    for (int32_t i = 0; i < pieces->count; i++) {
        position_put(position, pieces->list[i].square, pieces->list[i].piece);
    }
}
