// A position that is being set up on the chessboard. The device learns of it only when it is done.
#pragma once

#include "chess.h"
#include "problem.h"

enum setup_change {
    SETUP_CLEAR,
    SETUP_INITIAL,
    SETUP_SIDE,       // to `value`
    SETUP_CASTLING,   // switches the right `value` on or off
    SETUP_EN_PASSANT, // goes to the next square on which it is possible, or to none
    SETUP_PUT,        // piece `value`, or NO_PIECE, on `square`
    SETUP_TYPE,       // the character `value` of an entry such as "Ke1"; '\b' drops the entry
};

struct setup_edit {
    enum setup_change change;
    int value, square;
};

struct position_setup {
    bool is_open;
    struct position position; // not always valid
    unsigned declined_castling;
    char typed[sizeof "Ke"];
};

void position_setup_open(struct position_setup *setup, const struct position *position);
void position_setup_edit(struct position_setup *setup, struct setup_edit edit);

// The square after `former` on which a capture en passant is possible, or NO_SQUARE.
int position_setup_next_en_passant(const struct position_setup *setup, int former);

// Says what keeps the position from being played.
bool position_setup_check(const struct position_setup *setup, struct problem *problem);
