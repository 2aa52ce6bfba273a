// Playing a move.

#include "position.h"
#include "position_internal.h"

bool position_en_passant_is_safe(const struct position *position, int from, int to)
{
    enum colour us = position_side(position);
    bitboard victim = bitboard_of(position_en_passant_victim(to));
    bitboard occupied = position_occupied(position) ^ bitboard_of(from) ^ bitboard_of(to) ^ victim;
    bitboard enemies = position->by_colour[colour_other(us)] ^ victim;
    return (position_attackers(position, position->king[us], occupied) & enemies) == 0;
}

void position_offer_en_passant(struct position *position, int square)
{
    enum colour us = position_side(position);
    bitboard pawns =
        attacks_of_pawn(colour_other(us), square) & position_pieces(position, us, PAWN);
    while (pawns != 0) {
        if (position_en_passant_is_safe(position, bitboard_pop(&pawns), square)) {
            position->en_passant = (uint8_t)square;
            position->key ^= chess_keys.en_passant_file[square_file(square)];
            return;
        }
    }
}

ALWAYS_INLINE void toggle(struct position *position, enum piece piece, bitboard squares)
{
    position->by_type[piece_type_of(piece)] ^= squares;
    position->by_colour[piece_colour(piece)] ^= squares;
}

ALWAYS_INLINE void remove_piece(struct position *position, int square)
{
    enum piece piece = position_piece_at(position, square);
    toggle(position, piece, bitboard_of(square));
    position->key ^= chess_keys.pieces[piece][square];
    position->squares[square] = NO_PIECE;
}

ALWAYS_INLINE void shift_piece(struct position *position, int from, int to)
{
    enum piece piece = position_piece_at(position, from);
    toggle(position, piece, bitboard_of(from) | bitboard_of(to));
    position->key ^= chess_keys.pieces[piece][from] ^ chess_keys.pieces[piece][to];
    position->squares[from] = NO_PIECE;
    position->squares[to] = (uint8_t)piece;
}

// What castling, en passant and promotion do besides moving one piece.
static void finish_special_move(struct position *position, chess_move move)
{
    int to = move_to(move);
    if (move_is_castling(move)) {
        bool kingside = to > move_from(move);
        shift_piece(position, kingside ? to + 1 : to - 2, kingside ? to - 1 : to + 1);
    } else if (move_is_en_passant(move)) {
        remove_piece(position, position_en_passant_victim(to));
    } else {
        enum piece piece = piece_make(position_side(position), move_promotion(move));
        remove_piece(position, to);
        toggle(position, piece, bitboard_of(to));
        position->key ^= chess_keys.pieces[piece][to];
        position->squares[to] = (uint8_t)piece;
    }
}

ALWAYS_INLINE void update_castling(struct position *position, int from, int to)
{
    unsigned old = position->castling;
    if (old != 0) {
        unsigned kept =
            old & ~(unsigned)(position_castling_lost[from] | position_castling_lost[to]);
        position->key ^= chess_keys.castling[old] ^ chess_keys.castling[kept];
        position->castling = (uint8_t)kept;
    }
}

ALWAYS_INLINE void hand_over(struct position *position)
{
    if (position->en_passant != NO_SQUARE) {
        position->key ^= chess_keys.en_passant_file[square_file(position->en_passant)];
        position->en_passant = NO_SQUARE;
    }
    position->key ^= chess_keys.black_to_move;
    position->move_number = (uint16_t)(position->move_number + position->side);
    position->side ^= 1U;
}

ALWAYS_INLINE bitboard find_checkers(const struct position *position)
{
    enum colour us = position_side(position);
    int king = position->king[us];
    bitboard enemies = position->by_colour[colour_other(us)];
    bitboard leapers = (attacks_of_pawn(us, king) & position->by_type[PAWN]) |
                       (attacks_of_knight(king) & position->by_type[KNIGHT]);
    return (leapers & enemies) |
           position_slider_attackers(position, king, enemies, position_occupied(position));
}

void position_play(struct position *position, chess_move move)
{
    int from = move_from(move);
    int to = move_to(move);
    enum piece_type type = position_type_at(position, from);

    position->halfmove_clock = type == PAWN ? 0 : (uint16_t)(position->halfmove_clock + 1);
    if (position->squares[to] != NO_PIECE) {
        remove_piece(position, to);
        position->halfmove_clock = 0;
    }
    shift_piece(position, from, to);
    if (type == KING) {
        position->king[position->side] = (uint8_t)to;
    }
    if (move_kind_of(move) != MOVE_NORMAL) {
        finish_special_move(position, move);
    }
    position->by_type[NO_PIECE_TYPE] = position->by_colour[WHITE] | position->by_colour[BLACK];
    update_castling(position, from, to);
    hand_over(position);
    position->checkers = find_checkers(position);
    if (type == PAWN && (from ^ to) == 16) {
        position_offer_en_passant(position, (from + to) / 2);
    }
}

void position_pass(struct position *position)
{
    hand_over(position);
}
