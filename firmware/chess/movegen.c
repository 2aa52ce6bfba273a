#include "movegen.h"

#include "position_internal.h"

// Where a piece other than the king must land: anywhere, unless it has to answer a check.
ALWAYS_INLINE bitboard allowed_squares(const struct position *position)
{
    bitboard checkers = position->checkers;
    if (checkers == 0) {
        return ~(bitboard)0;
    }
    if (bitboard_has_several(checkers)) {
        return 0;
    }
    return checkers | bitboard_between(position->king[position->side], bitboard_last(checkers));
}

// `base` is the move to the lowest square of a half board; `stride` is added for each square on.
// A half at a time, since a 32-bit processor walks those at a third of the cost.
ALWAYS_INLINE chess_move *add_half(chess_move *moves, int base, int stride, uint32_t targets)
{
    for (; targets != 0; targets &= targets - 1) {
        *moves++ = (chess_move)(base + __builtin_ctz(targets) * stride);
    }
    return moves;
}

ALWAYS_INLINE chess_move *add_series(chess_move *moves, int base, int stride, bitboard targets)
{
    moves = add_half(moves, base, stride, (uint32_t)targets);
    return add_half(moves, base + 32 * stride, stride, (uint32_t)(targets >> 32));
}

ALWAYS_INLINE chess_move *add_moves_from(chess_move *moves, int from, bitboard targets)
{
    return add_series(moves, from, move_make(0, 1, MOVE_NORMAL), targets);
}

// Each pawn comes from `step` squares before its target.
ALWAYS_INLINE chess_move *add_pawn_moves(chess_move *moves, int step, bitboard targets)
{
    return add_series(moves, -step, move_make(1, 1, MOVE_NORMAL), targets);
}

ALWAYS_INLINE chess_move *add_moves_of(const struct position *position, chess_move *moves,
                                       enum piece_type way, bitboard pieces, bitboard targets)
{
    while (pieces != 0) {
        int from = bitboard_pop(&pieces);
        bitboard reached = attacks_of(way, from, position_occupied(position));
        moves = add_moves_from(moves, from, reached & targets);
    }
    return moves;
}

static chess_move *add_piece_moves(const struct position *position, chess_move *moves,
                                   bitboard targets)
{
    const bitboard *types = position->by_type;
    bitboard own = position->by_colour[position->side];
    moves = add_moves_of(position, moves, KNIGHT, types[KNIGHT] & own, targets);
    moves = add_moves_of(position, moves, BISHOP, (types[BISHOP] | types[QUEEN]) & own, targets);
    return add_moves_of(position, moves, ROOK, (types[ROOK] | types[QUEEN]) & own, targets);
}

static bitboard pawn_targets(const struct position *position, int from)
{
    enum colour us = position_side(position);
    bitboard empty = ~position_occupied(position);
    bitboard steps = bitboard_forward(us, bitboard_of(from)) & empty;
    if (square_rank(square_relative(us, from)) == 1) {
        steps |= bitboard_forward(us, steps) & empty;
    }
    return steps | (attacks_of_pawn(us, from) & position->by_colour[colour_other(us)]);
}

static chess_move *add_promotions(const struct position *position, chess_move *moves,
                                  bitboard pawns, enum piece_type least, enum piece_type most)
{
    while (pawns != 0) {
        int from = bitboard_pop(&pawns);
        bitboard targets = pawn_targets(position, from) & allowed_squares(position);
        while (targets != 0) {
            int to = bitboard_pop(&targets);
            for (enum piece_type type = least; type <= most; type++) {
                *moves++ = move_make_promotion(from, to, type);
            }
        }
    }
    return moves;
}

static chess_move *add_en_passant(const struct position *position, chess_move *moves)
{
    enum colour us = position_side(position);
    int to = position->en_passant;
    bitboard pawns = attacks_of_pawn(colour_other(us), to) & position_pieces(position, us, PAWN);
    while (pawns != 0) {
        *moves++ = move_make(bitboard_pop(&pawns), to, MOVE_EN_PASSANT);
    }
    return moves;
}

ALWAYS_INLINE chess_move *add_noisy_pawn_moves(const struct position *position, chess_move *moves,
                                               enum colour us, bitboard victims)
{
    bitboard pawns = position_pieces(position, us, PAWN);
    bitboard promoting = pawns & (us == WHITE ? BITBOARD_RANK(6) : BITBOARD_RANK(1));
    if (promoting != 0) {
        moves = add_promotions(position, moves, promoting, QUEEN, QUEEN);
    }
    bitboard ahead = bitboard_forward(us, pawns ^ promoting);
    moves = add_pawn_moves(moves, square_step_forward(us) - 1, bitboard_west(ahead) & victims);
    return add_pawn_moves(moves, square_step_forward(us) + 1, bitboard_east(ahead) & victims);
}

ALWAYS_INLINE chess_move *add_quiet_pawn_moves(const struct position *position, chess_move *moves,
                                               enum colour us, bitboard free_squares)
{
    bitboard pawns = position_pieces(position, us, PAWN);
    bitboard promoting = pawns & (us == WHITE ? BITBOARD_RANK(6) : BITBOARD_RANK(1));
    if (promoting != 0) {
        moves = add_promotions(position, moves, promoting, KNIGHT, ROOK);
    }
    bitboard once = bitboard_forward(us, pawns ^ promoting) & ~position_occupied(position);
    bitboard twice =
        bitboard_forward(us, once & (us == WHITE ? BITBOARD_RANK(2) : BITBOARD_RANK(5)));
    moves = add_pawn_moves(moves, square_step_forward(us), once & free_squares);
    return add_pawn_moves(moves, 2 * square_step_forward(us), twice & free_squares);
}

chess_move *movegen_castling(const struct position *position, chess_move *moves)
{
    unsigned rights = (unsigned)position->castling >> (2 * position->side);
    int king = position->king[position->side];
    const uint8_t *beside = &position->squares[king];
    if (rights == 0 || position_in_check(position)) {
        return moves;
    }
    if ((rights & CASTLING_WHITE_KINGSIDE) != 0 && (beside[1] | beside[2]) == NO_PIECE) {
        *moves++ = move_make(king, king + 2, MOVE_CASTLING);
    }
    if ((rights & CASTLING_WHITE_QUEENSIDE) != 0 &&
        (beside[-1] | beside[-2] | beside[-3]) == NO_PIECE) {
        *moves++ = move_make(king, king - 2, MOVE_CASTLING);
    }
    return moves;
}

chess_move *movegen_noisy(const struct position *position, chess_move *moves)
{
    bitboard enemies = position->by_colour[colour_other(position_side(position))];
    bitboard victims = enemies & allowed_squares(position);
    moves = position->side == WHITE ? add_noisy_pawn_moves(position, moves, WHITE, victims)
                                    : add_noisy_pawn_moves(position, moves, BLACK, victims);
    if (position->en_passant != NO_SQUARE) {
        moves = add_en_passant(position, moves);
    }
    moves = add_piece_moves(position, moves, victims);
    int king = position->king[position->side];
    return add_moves_from(moves, king, attacks_of_king(king) & enemies);
}

bitboard movegen_free_squares(const struct position *position)
{
    return ~position_occupied(position) & allowed_squares(position);
}

chess_move *movegen_quiet_pawn_moves(const struct position *position, chess_move *moves,
                                     bitboard free_squares)
{
    return position->side == WHITE ? add_quiet_pawn_moves(position, moves, WHITE, free_squares)
                                   : add_quiet_pawn_moves(position, moves, BLACK, free_squares);
}

chess_move *movegen_quiet(const struct position *position, chess_move *moves)
{
    bitboard free_squares = movegen_free_squares(position);
    moves = movegen_quiet_pawn_moves(position, moves, free_squares);
    moves = add_piece_moves(position, moves, free_squares);
    moves = movegen_castling(position, moves);
    int king = position->king[position->side];
    return add_moves_from(moves, king, attacks_of_king(king) & ~position_occupied(position));
}

static bool is_special_candidate(const struct position *position, chess_move move)
{
    chess_move moves[2];
    const chess_move *end = moves;
    if (move_is_castling(move)) {
        end = movegen_castling(position, moves);
    } else if (position->en_passant != NO_SQUARE) {
        end = add_en_passant(position, moves);
    }
    return (end > moves && moves[0] == move) || (end > moves + 1 && moves[1] == move);
}

static bool is_pawn_candidate(const struct position *position, chess_move move)
{
    bool promotes = move_to(move) < A2 || move_to(move) > H7;
    enum piece_type promotion = move_promotion(move);
    if (promotes ? promotion < KNIGHT || promotion > QUEEN : move_kind_of(move) != MOVE_NORMAL) {
        return false;
    }
    bitboard targets = pawn_targets(position, move_from(move)) & allowed_squares(position);
    return bitboard_has(targets, move_to(move));
}

bool movegen_is_candidate(const struct position *position, chess_move move)
{
    int from = move_from(move);
    bitboard own = position->by_colour[position->side];
    if (!bitboard_has(own, from)) {
        return false;
    }
    if (move_is_castling(move) || move_is_en_passant(move)) {
        return is_special_candidate(position, move);
    }
    enum piece_type type = position_type_at(position, from);
    if (type == PAWN) {
        return is_pawn_candidate(position, move);
    }
    bitboard targets = attacks_of(type, from, position_occupied(position)) & ~own;
    if (type != KING) {
        targets &= allowed_squares(position);
    }
    return move_kind_of(move) == MOVE_NORMAL && bitboard_has(targets, move_to(move));
}

static bool is_legal_king_move(const struct position *position, chess_move move)
{
    enum colour them = colour_other(position_side(position));
    int from = move_from(move);
    int to = move_to(move);
    if (move_is_castling(move) && position_is_attacked(position, (from + to) / 2, them)) {
        return false;
    }
    bitboard occupied = position_occupied(position) ^ bitboard_of(from);
    return !position_is_attacked_by(position, to, them, position->by_colour[them], occupied);
}

bool movegen_is_legal(const struct position *position, chess_move move)
{
    int from = move_from(move);
    int king = position->king[position->side];
    if (from == king) {
        return is_legal_king_move(position, move);
    }
    if (move_is_en_passant(move)) {
        return position_en_passant_is_safe(position, from, move_to(move));
    }
    // A candidate answers any check, so only a pin can be wrong with it.
    if (!bitboard_has(bitboard_diagonals(king) | bitboard_straights(king), from)) {
        return true;
    }
    bitboard target = bitboard_of(move_to(move));
    bitboard occupied = (position_occupied(position) ^ bitboard_of(from)) | target;
    bitboard enemies = position->by_colour[colour_other(position_side(position))] & ~target;
    return position_slider_attackers(position, king, enemies, occupied) == 0;
}
