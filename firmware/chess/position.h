// A position: a plain value that may be copied. To take a move back, keep the old copy.
//
// Read the fields freely. Change them only through the functions here, which keep them in step,
// except for the two counters, which may be assigned.
//
// To build a position: position_clear(), position_put() for each piece, then position_set_side(),
// position_set_castling() and position_set_en_passant() in this order, then rules_validate().
// Everything that deals with moves needs a valid position.
#pragma once

#include "bitboard.h"
#include "move.h"

enum castling_right {
    CASTLING_WHITE_KINGSIDE = 1,
    CASTLING_WHITE_QUEENSIDE = 2,
    CASTLING_BLACK_KINGSIDE = 4,
    CASTLING_BLACK_QUEENSIDE = 8,
    CASTLING_ALL = 15,
};

struct position {
    bitboard by_type[PIECE_TYPE_COUNT]; // [NO_PIECE_TYPE] holds all pieces
    bitboard by_colour[COLOUR_COUNT];
    bitboard checkers; // the pieces that give check to the side to move

    // Equal for positions that count as the same in a repetition.
    uint64_t key;

    uint8_t squares[SQUARE_COUNT]; // enum piece
    uint8_t king[COLOUR_COUNT];    // NO_SQUARE while there is none
    uint8_t side;                  // enum colour: who is to move
    uint8_t castling;              // enum castling_right bits
    uint8_t en_passant;            // where a pawn can legally capture en passant, or NO_SQUARE
    uint16_t halfmove_clock;       // plies since a capture or pawn move
    uint16_t move_number;          // from 1; goes up after Black's move
};

// --- Reading

static inline enum piece position_piece_at(const struct position *position, int square)
{
    return (enum piece)position->squares[square];
}

static inline enum piece_type position_type_at(const struct position *position, int square)
{
    return piece_type_of(position_piece_at(position, square));
}

static inline enum colour position_side(const struct position *position)
{
    return (enum colour)position->side;
}

static inline bitboard position_occupied(const struct position *position)
{
    return position->by_type[NO_PIECE_TYPE];
}

static inline bitboard position_pieces(const struct position *position, enum colour colour,
                                       enum piece_type type)
{
    return position->by_type[type] & position->by_colour[colour];
}

static inline bool position_in_check(const struct position *position)
{
    return position->checkers != 0;
}

// The type of piece that the move takes, or NO_PIECE_TYPE.
static inline enum piece_type position_captured(const struct position *position, chess_move move)
{
    return move_is_en_passant(move) ? PAWN : position_type_at(position, move_to(move));
}

static inline bool position_is_capture(const struct position *position, chess_move move)
{
    return position_captured(position, move) != NO_PIECE_TYPE;
}

// The pieces of both colours that attack the square, pinned or not, if sliders are stopped by
// `occupied`. That is usually position_occupied().
bitboard position_attackers(const struct position *position, int square, bitboard occupied);

bool position_is_attacked(const struct position *position, int square, enum colour by);

// For a legal move, or one that would be if it did not leave the own king attacked.
bool position_gives_check(const struct position *position, chess_move move);

// --- Building

void position_set_initial(struct position *position);

// An empty board, White to move, move 1.
void position_clear(struct position *position);

// Replaces what is on the square; NO_PIECE empties it. Drops the en passant square and the
// castling rights that are no longer possible.
void position_put(struct position *position, int square, enum piece piece);

// Drops the en passant square.
void position_set_side(struct position *position, enum colour side);

// The rights for which king and rook stand on their home squares.
unsigned position_possible_castling(const struct position *position);

// Keeps only those rights that are possible.
void position_set_castling(struct position *position, unsigned rights);

// `square` is where the capturing pawn would land. Returns true if a pawn can just have passed
// it and can legally be captured; otherwise the position is left with no en passant square.
bool position_set_en_passant(struct position *position, int square);

// --- Playing

// The same as assigning. In pieces of this size the Cortex-M4 copies four words an instruction,
// where one assignment becomes a call to memcpy().
static inline void position_copy(struct position *to, const struct position *from)
{
    enum {
        PIECE = 64
    };
    const char *source = __builtin_assume_aligned(from, 8);
    char *target = __builtin_assume_aligned(to, 8);
    __builtin_memcpy(target, source, PIECE);
    __builtin_memcpy(target + PIECE, source + PIECE, PIECE);
    __builtin_memcpy(target + PIECE + PIECE, source + PIECE + PIECE, sizeof(*to) - PIECE - PIECE);
}

// The move must be legal.
void position_play(struct position *position, chess_move move);

// Hands the turn to the other side, as a search's null move does. Not while in check.
void position_pass(struct position *position);
