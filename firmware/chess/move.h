// A move in 16 bits: from-square, to-square and kind. Equal moves compare equal.
//
// Castling is the king's move, such as e1g1. To get a move from its squares, with the right kind,
// use rules_find_move().
#pragma once

#include "pieces.h"

typedef uint16_t chess_move;

#define NO_MOVE 0

enum move_kind {
    MOVE_NORMAL,
    MOVE_CASTLING,
    MOVE_EN_PASSANT,
    MOVE_PROMOTION = 8, // plus the new piece's type
};

static inline chess_move move_make(int from, int to, enum move_kind kind)
{
    return (chess_move)(from | (to << 6) | ((int)kind << 12));
}

static inline chess_move move_make_promotion(int from, int to, enum piece_type type)
{
    return move_make(from, to, (enum move_kind)(MOVE_PROMOTION + (int)type));
}

static inline int move_from(chess_move move)
{
    return move & 63;
}

static inline int move_to(chess_move move)
{
    return (move >> 6) & 63;
}

static inline enum move_kind move_kind_of(chess_move move)
{
    return (enum move_kind)(move >> 12);
}

// NO_PIECE_TYPE unless the move promotes.
static inline enum piece_type move_promotion(chess_move move)
{
    int kind = (int)move_kind_of(move);
    return kind > MOVE_PROMOTION ? (enum piece_type)(kind - MOVE_PROMOTION) : NO_PIECE_TYPE;
}

static inline bool move_is_castling(chess_move move)
{
    return move_kind_of(move) == MOVE_CASTLING;
}

static inline bool move_is_en_passant(chess_move move)
{
    return move_kind_of(move) == MOVE_EN_PASSANT;
}
