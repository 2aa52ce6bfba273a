#include "notation.h"

#include "rules.h"

static const char piece_letters[PIECE_COUNT + 1] = " PNBRQK  pnbrqk";

char notation_piece_letter(enum piece piece)
{
    return piece_letters[piece];
}

enum piece notation_parse_piece(char letter)
{
    for (int piece = NO_PIECE; piece < PIECE_COUNT; piece++) {
        if (piece_letters[piece] == letter) {
            return (enum piece)piece;
        }
    }
    return NO_PIECE;
}

char *notation_write_square(int square, char *text)
{
    *text++ = (char)('a' + square_file(square));
    *text++ = (char)('1' + square_rank(square));
    *text = '\0';
    return text;
}

char *notation_write_move(chess_move move, char *text)
{
    if (move == NO_MOVE) {
        for (int i = 0; i < 4; i++) {
            *text++ = '0';
        }
    } else {
        text = notation_write_square(move_from(move), text);
        text = notation_write_square(move_to(move), text);
    }
    if (move_promotion(move) != NO_PIECE_TYPE) {
        *text++ = notation_piece_letter(piece_make(BLACK, move_promotion(move)));
    }
    *text = '\0';
    return text;
}

int notation_parse_square(const char *text)
{
    if (text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8') {
        return NO_SQUARE;
    }
    return square_make(text[0] - 'a', text[1] - '1');
}

chess_move notation_parse_move(const struct position *position, const char *text)
{
    int from = notation_parse_square(text);
    int to = from == NO_SQUARE ? NO_SQUARE : notation_parse_square(text + 2);
    if (to == NO_SQUARE) {
        return NO_MOVE;
    }
    enum piece_type promotion = piece_type_of(notation_parse_piece(text[4]));
    const char *end = promotion == NO_PIECE_TYPE ? text + 4 : text + 5;
    return *end == '\0' ? rules_find_move(position, from, to, promotion) : NO_MOVE;
}
