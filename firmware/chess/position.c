// Reading and building positions.

#include "position.h"

#include "position_internal.h"

const uint8_t position_castling_lost[SQUARE_COUNT] = {
    [A1] = CASTLING_WHITE_QUEENSIDE,
    [E1] = CASTLING_WHITE_QUEENSIDE | CASTLING_WHITE_KINGSIDE,
    [H1] = CASTLING_WHITE_KINGSIDE,
    [A8] = CASTLING_BLACK_QUEENSIDE,
    [E8] = CASTLING_BLACK_QUEENSIDE | CASTLING_BLACK_KINGSIDE,
    [H8] = CASTLING_BLACK_KINGSIDE,
};

static const uint8_t home_rank[8] = {ROOK, KNIGHT, BISHOP, QUEEN, KING, BISHOP, KNIGHT, ROOK};

bitboard position_attackers(const struct position *position, int square, bitboard occupied)
{
    return (attacks_of_pawn(WHITE, square) & position_pieces(position, BLACK, PAWN)) |
           (attacks_of_pawn(BLACK, square) & position_pieces(position, WHITE, PAWN)) |
           (attacks_of_knight(square) & position->by_type[KNIGHT]) |
           (attacks_of_king(square) & position->by_type[KING]) |
           position_slider_attackers(position, square, ~(bitboard)0, occupied);
}

bool position_is_attacked(const struct position *position, int square, enum colour by)
{
    return position_is_attacked_by(position, square, by, position->by_colour[by],
                                   position_occupied(position));
}

// Castling, en passant and promotions are rare enough to be played out.
__attribute__((noinline)) static bool checks_when_played(const struct position *position,
                                                         chess_move move)
{
    struct position after = *position;
    position_play(&after, move);
    return position_in_check(&after);
}

bool position_gives_check(const struct position *position, chess_move move)
{
    if (move_kind_of(move) != MOVE_NORMAL) {
        return checks_when_played(position, move);
    }
    enum colour us = position_side(position);
    int king = position->king[colour_other(us)];
    enum piece_type type = position_type_at(position, move_from(move));
    if (type <= KNIGHT) {
        bitboard attacks =
            type == PAWN ? attacks_of_pawn(us, move_to(move)) : attacks_of_knight(move_to(move));
        if (bitboard_has(attacks, king)) {
            return true;
        }
    }
    bitboard from = bitboard_of(move_from(move));
    bitboard to = bitboard_of(move_to(move));
    if (((from | to) & (bitboard_diagonals(king) | bitboard_straights(king))) == 0) {
        return false;
    }
    bitboard occupied = (position_occupied(position) ^ from) | to;
    bool is_slider = type > KNIGHT && type < KING;
    return (is_slider && bitboard_has(attacks_of(type, move_to(move), occupied), king)) ||
           position_slider_attackers(position, king, position->by_colour[us] ^ from, occupied) != 0;
}

unsigned position_possible_castling(const struct position *position)
{
    unsigned rights = CASTLING_ALL;
    for (int file = 0; file < 8; file++) {
        for (enum colour colour = WHITE; colour <= BLACK; colour++) {
            int square = square_relative(colour, file);
            if (position->squares[square] != piece_make(colour, (enum piece_type)home_rank[file])) {
                rights &= ~(unsigned)position_castling_lost[square];
            }
        }
    }
    return rights;
}

static void find_kings(struct position *position)
{
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        bitboard kings = position_pieces(position, colour, KING);
        position->king[colour] = (uint8_t)(kings != 0 ? bitboard_first(kings) : NO_SQUARE);
    }
    int king = position->king[position->side];
    position->checkers = 0;
    if (king != NO_SQUARE) {
        position->checkers = position_attackers(position, king, position_occupied(position)) &
                             position->by_colour[colour_other(position_side(position))];
    }
}

// Derives the rest from the pieces, the side and the castling rights.
static void refresh(struct position *position)
{
    find_kings(position);
    position->castling &= (uint8_t)position_possible_castling(position);
    position->en_passant = NO_SQUARE;
    position->key = chess_keys.castling[position->castling];
    if (position->side == BLACK) {
        position->key ^= chess_keys.black_to_move;
    }
    for (bitboard rest = position_occupied(position); rest != 0;) {
        int square = bitboard_pop(&rest);
        position->key ^= chess_keys.pieces[position->squares[square]][square];
    }
}

static void toggle(struct position *position, int square, enum piece piece)
{
    if (piece != NO_PIECE) {
        position->by_type[NO_PIECE_TYPE] ^= bitboard_of(square);
        position->by_type[piece_type_of(piece)] ^= bitboard_of(square);
        position->by_colour[piece_colour(piece)] ^= bitboard_of(square);
    }
}

static void replace(struct position *position, int square, enum piece piece)
{
    toggle(position, square, position_piece_at(position, square));
    toggle(position, square, piece);
    position->squares[square] = (uint8_t)piece;
}

void position_clear(struct position *position)
{
    *position = (struct position){.move_number = 1};
    refresh(position);
}

void position_set_initial(struct position *position)
{
    position_clear(position);
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        for (int file = 0; file < 8; file++) {
            enum piece piece = piece_make(colour, (enum piece_type)home_rank[file]);
            replace(position, square_relative(colour, A1 + file), piece);
            replace(position, square_relative(colour, A2 + file), piece_make(colour, PAWN));
        }
    }
    position_set_castling(position, CASTLING_ALL);
}

void position_put(struct position *position, int square, enum piece piece)
{
    replace(position, square, piece);
    refresh(position);
}

void position_set_side(struct position *position, enum colour side)
{
    position->side = (uint8_t)side;
    refresh(position);
}

void position_set_castling(struct position *position, unsigned rights)
{
    int en_passant = position->en_passant;
    position->castling = (uint8_t)(rights & CASTLING_ALL);
    position_set_en_passant(position, en_passant);
}

static bool pawn_can_have_passed(const struct position *position, int square)
{
    enum colour us = position_side(position);
    int step = square_step_forward(us);
    return square >= A1 && square <= H8 && square_rank(square_relative(us, square)) == 5 &&
           position->squares[square] == NO_PIECE && position->squares[square + step] == NO_PIECE &&
           position->squares[square - step] == piece_make(colour_other(us), PAWN);
}

bool position_set_en_passant(struct position *position, int square)
{
    refresh(position);
    if (position->king[position->side] != NO_SQUARE && pawn_can_have_passed(position, square)) {
        position_offer_en_passant(position, square);
    }
    return position->en_passant != NO_SQUARE;
}
