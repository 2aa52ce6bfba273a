// What the text of a move says, before any position is asked which move that is.
//
// It reads standard and long algebraic notation, coordinates and figurines. Capture and check
// marks, `e.p.` and annotations are optional and are not checked. Letter case is free, except that
// `b` is the file and `B` the bishop where either could be meant.
#pragma once

#include "span.h"

#define NOT_WRITTEN (-1)

enum written_castling {
    WRITTEN_NO_CASTLING,
    WRITTEN_SHORT_CASTLING,
    WRITTEN_LONG_CASTLING,
};

struct written_move {
    enum written_castling castling; // if it castles, the rest says nothing
    char piece;                     // one of KQRBNP, or NUL
    char promotion;                 // one of QRBN, or NUL
    bool captures;
    int from_file, from_rank; // from 0, or NOT_WRITTEN
    int to_file, to_rank;     // the rank is NOT_WRITTEN only in a pawn capture such as `ed`
};

// False if the word does not have the shape of a move.
bool written_move_parse(struct span word, struct written_move *written);

// True for what may stand apart after a move and says nothing new: `e.p.`, `+`, `!?`, `+-`.
bool written_move_is_remark(struct span word);

// True for the ways of writing that a side passes.
bool written_move_is_null(struct span word);
