#include "san.h"

#include "notation.h"
#include "rules.h"

#include <string.h>

static char letter_of(enum piece_type type)
{
    return notation_piece_letter(piece_make(WHITE, type));
}

// The file if that tells the piece from its rivals, else the rank, else both.
static char *write_origin(const struct position *position, chess_move move, char *text)
{
    int from = move_from(move);
    int to = move_to(move);
    bitboard others =
        position_pieces(position, position_side(position), position_type_at(position, from)) &
        ~bitboard_of(from);
    bool has_rival = false;
    bool shares_file = false;
    bool shares_rank = false;
    while (others != 0) {
        int other = bitboard_pop(&others);
        if (rules_find_move(position, other, to, NO_PIECE_TYPE) != NO_MOVE) {
            has_rival = true;
            shares_file = shares_file || square_file(other) == square_file(from);
            shares_rank = shares_rank || square_rank(other) == square_rank(from);
        }
    }
    if (has_rival && (!shares_file || shares_rank)) {
        *text++ = (char)('a' + square_file(from));
    }
    if (shares_file) {
        *text++ = (char)('1' + square_rank(from));
    }
    return text;
}

static char *write_ordinary_move(const struct position *position, chess_move move, char *text)
{
    enum piece_type type = position_type_at(position, move_from(move));
    bool captures = position_is_capture(position, move);
    if (type != PAWN) {
        *text++ = letter_of(type);
        text = write_origin(position, move, text);
    } else if (captures) {
        *text++ = (char)('a' + square_file(move_from(move)));
    }
    if (captures) {
        *text++ = 'x';
    }
    text = notation_write_square(move_to(move), text);
    if (move_promotion(move) != NO_PIECE_TYPE) {
        *text++ = '=';
        *text++ = letter_of(move_promotion(move));
    }
    return text;
}

static char *write_castling(chess_move move, char *text)
{
    size_t length = strlen(move_to(move) > move_from(move) ? "O-O" : "O-O-O");
    memcpy(text, "O-O-O", length);
    return text + length;
}

struct san san_write(const struct position *position, chess_move move)
{
    struct san san = {0};
    char *end = move_is_castling(move) ? write_castling(move, san.text)
                                       : write_ordinary_move(position, move, san.text);
    struct position after = *position;
    position_play(&after, move);
    if (position_in_check(&after)) {
        *end = rules_has_legal_move(&after) ? '+' : '#';
    }
    return san;
}

const char *san_dots(const struct position *position)
{
    return position_side(position) == WHITE ? "." : "...";
}

void san_append_line(struct text_buffer *text, const struct position *position,
                     const chess_move *moves, size_t count)
{
    struct position now = *position;
    for (size_t i = 0; i < count; i++) {
        text_append(text, i > 0 ? " " : "");
        if (i == 0 || position_side(&now) == WHITE) {
            text_append_format(text, "%d%s ", now.move_number, san_dots(&now));
        }
        text_append(text, san_write(&now, moves[i]).text);
        position_play(&now, moves[i]);
    }
}
