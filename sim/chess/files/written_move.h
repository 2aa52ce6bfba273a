// What the text of a move says, before any position is asked which move that is.
//
// It reads standard and long algebraic notation, coordinates and figurines. Capture marks and those
// of move_marks.h are optional and are not checked.
#pragma once

#include "chess_language.h"
#include "span.h"

#define NOT_WRITTEN (-1)

// A first letter can be a piece or a file: `bxc4`, `BXC4`, and in French `cxd4`.
#define WRITTEN_MEANINGS_MOST 2

enum written_castling {
    WRITTEN_NO_CASTLING,
    WRITTEN_SHORT_CASTLING,
    WRITTEN_LONG_CASTLING,
};

enum written_style {
    WRITTEN_STANDARD, // a capital for a piece, none for a pawn, and small letters for files
    WRITTEN_IN_ANY_CASE,
    WRITTEN_LIKE_A_PIECE, // a pawn's move that starts as a piece's does: `Pf3`, `Cxd4`
};

struct written_move {
    enum written_castling castling; // if it castles, piece and squares say nothing
    enum piece_type piece, promotion;
    bool captures;
    int from_file, from_rank; // from 0, or NOT_WRITTEN
    int to_file, to_rank;     // the rank is NOT_WRITTEN only in a pawn capture such as `ed`
    enum written_style style;
    struct span letter; // that names the piece, or else the promotion; empty if there is none
    struct span marks;
};

// Returns how many meanings the word has in this language, the likelier first.
size_t written_move_meanings(struct span word, const struct chess_language *language,
                             struct written_move meanings[WRITTEN_MEANINGS_MOST]);

// The likelier meaning. False if the word does not have the shape of a move.
bool written_move_parse(struct span word, const struct chess_language *language,
                        struct written_move *written);

// Lengthens `move` by the next word of `rest`, if that is the piece that it promotes to.
void written_move_join_promotion(struct span *move, struct span *rest,
                                 const struct chess_language *language);

// True for the ways of writing that a side passes.
bool written_move_is_null(struct span word);
