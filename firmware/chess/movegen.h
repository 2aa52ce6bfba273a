// Move generation in stages, for a search. Others use rules_legal_moves().
//
// The generators give candidates: moves that are legal unless they leave the own king attacked,
// which movegen_is_legal() tells. A search asks only about the few that it gets to try.
#pragma once

#include "position.h"

// Room for the candidates of any valid position: 9 queens, 2 rooks, 2 bishops, 2 knights and a
// king that each have all their moves.
#define MOVES_MAX (9 * 27 + 2 * 14 + 2 * 13 + 2 * 8 + 8)

// Each writes from `moves` on and returns the end of what it wrote. Noisy moves are captures and
// promotions to a queen. Quiet moves are all others, with every promotion to a lesser piece.
chess_move *movegen_noisy(const struct position *position, chess_move *moves);
chess_move *movegen_quiet(const struct position *position, chess_move *moves);

// The parts of movegen_quiet(), for a caller that finds the other moves as sets of squares. The
// free squares are the empty ones where a piece other than the king may land.
bitboard movegen_free_squares(const struct position *position);
chess_move *movegen_quiet_pawn_moves(const struct position *position, chess_move *moves,
                                     bitboard free_squares);
chess_move *movegen_castling(const struct position *position, chess_move *moves);

// Whether one of the generators would give these 16 bits, whatever they are.
bool movegen_is_candidate(const struct position *position, chess_move move);

// For a candidate.
bool movegen_is_legal(const struct position *position, chess_move move);

// For a candidate.
static inline bool movegen_is_noisy(const struct position *position, chess_move move)
{
    if (move_kind_of(move) == MOVE_NORMAL) {
        return position->squares[move_to(move)] != NO_PIECE;
    }
    return move_is_en_passant(move) || move_promotion(move) == QUEEN;
}
