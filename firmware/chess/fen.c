#include "fen.h"

#include "notation.h"
#include "rules.h"

#include <stddef.h>

// In the order of the bits of enum castling_right.
static const char castling_letters[] = "KQkq";
#define CASTLING_RIGHTS 4

static char *write_rank(const struct position *position, int rank, char *text)
{
    bool in_gap = false;
    for (int file = 0; file < 8; file++) {
        enum piece piece = position_piece_at(position, square_make(file, rank));
        if (piece != NO_PIECE) {
            *text++ = notation_piece_letter(piece);
        } else if (in_gap) {
            text[-1]++;
        } else {
            *text++ = '1';
        }
        in_gap = piece == NO_PIECE;
    }
    return text;
}

static char *write_number(unsigned number, char *text)
{
    if (number >= 10) {
        text = write_number(number / 10, text);
    }
    *text++ = (char)('0' + number % 10);
    return text;
}

char *fen_write(const struct position *position, char *text)
{
    for (int rank = 7; rank >= 0; rank--) {
        text = write_rank(position, rank, text);
        *text++ = rank > 0 ? '/' : ' ';
    }
    *text++ = position->side == WHITE ? 'w' : 'b';
    *text++ = ' ';
    for (int right = 0; right < CASTLING_RIGHTS; right++) {
        if ((position->castling >> right & 1) != 0) {
            *text++ = castling_letters[right];
        }
    }
    if (position->castling == 0) {
        *text++ = '-';
    }
    *text++ = ' ';
    if (position->en_passant == NO_SQUARE) {
        *text++ = '-';
    } else {
        text = notation_write_square(position->en_passant, text);
    }
    *text++ = ' ';
    text = write_number(position->halfmove_clock, text);
    *text++ = ' ';
    text = write_number(position->move_number, text);
    *text = '\0';
    return text;
}

struct field {
    const char *start;
    const char *end;
};

static bool is_space(char character)
{
    return character == ' ' || (character >= '\t' && character <= '\r');
}

// Empty at the end of the text.
static struct field next_field(const char *text)
{
    while (is_space(*text)) {
        text++;
    }
    struct field field = {text, text};
    while (*field.end != '\0' && !is_space(*field.end)) {
        field.end++;
    }
    return field;
}

static bool field_is(struct field field, char character)
{
    return field.end - field.start == 1 && *field.start == character;
}

static const char *parse_placement(struct position *position, struct field field)
{
    int file = 0;
    int rank = 7;
    for (const char *next = field.start; next < field.end; next++) {
        enum piece piece = notation_parse_piece(*next);
        if (*next == '/') {
            if (file != 8 || rank == 0) {
                return "board is not 8x8";
            }
            file = 0;
            rank--;
        } else if (file >= 8) {
            return "board is not 8x8";
        } else if (*next >= '1' && *next <= '8') {
            file += *next - '0';
        } else if (piece != NO_PIECE) {
            position_put(position, square_make(file++, rank), piece);
        } else {
            return "bad piece letter";
        }
    }
    return file == 8 && rank == 0 ? NULL : "board is not 8x8";
}

static const char *parse_side(struct position *position, struct field field)
{
    position_set_side(position, field_is(field, 'b') ? BLACK : WHITE);
    return field_is(field, 'w') || field_is(field, 'b') ? NULL : "bad side to move";
}

static const char *parse_castling(struct position *position, struct field field)
{
    if (field_is(field, '-')) {
        return NULL;
    }
    unsigned rights = 0;
    for (const char *next = field.start; next < field.end; next++) {
        unsigned before = rights;
        for (int right = 0; right < CASTLING_RIGHTS; right++) {
            rights |= *next == castling_letters[right] ? 1U << right : 0;
        }
        if (rights == before) {
            return "bad castling field";
        }
    }
    position_set_castling(position, rights);
    return NULL;
}

static const char *parse_en_passant(struct position *position, struct field field)
{
    if (field_is(field, '-')) {
        return NULL;
    }
    int square = field.end - field.start == 2 ? notation_parse_square(field.start) : NO_SQUARE;
    if (square == NO_SQUARE || square_rank(square_relative(position_side(position), square)) != 5) {
        return "bad en passant";
    }
    position_set_en_passant(position, square);
    return NULL;
}

static bool parse_counter(struct field field, uint16_t *counter)
{
    int value = 0;
    for (const char *next = field.start; next < field.end; next++) {
        value = value * 10 + (*next - '0');
        if (*next < '0' || *next > '9' || value > FEN_COUNTER_MAX) {
            return false;
        }
    }
    *counter = (uint16_t)value;
    return true;
}

static const char *parse_halfmove_clock(struct position *position, struct field field)
{
    return parse_counter(field, &position->halfmove_clock) ? NULL : "bad halfmove clock";
}

static const char *parse_move_number(struct position *position, struct field field)
{
    if (!parse_counter(field, &position->move_number)) {
        return "bad move number";
    }
    if (position->move_number == 0) {
        position->move_number = 1;
    }
    return NULL;
}

#define FIELDS_WITHOUT_COUNTERS 4
#define FIELDS 6

static const char *(*const field_parsers[FIELDS])(struct position *, struct field) = {
    parse_placement,  parse_side,           parse_castling,
    parse_en_passant, parse_halfmove_clock, parse_move_number,
};

const char *fen_parse(struct position *position, const char *text)
{
    struct position parsed;
    position_clear(&parsed);
    int count = 0;
    struct field field = next_field(text);
    for (; count < FIELDS && field.start != field.end; field = next_field(field.end)) {
        const char *reason = field_parsers[count++](&parsed, field);
        if (reason != NULL) {
            return reason;
        }
    }
    if (field.start != field.end || (count != FIELDS && count != FIELDS_WITHOUT_COUNTERS)) {
        return "need 4 or 6 fields";
    }
    const char *reason = rules_validate(&parsed);
    if (reason == NULL) {
        *position = parsed;
    }
    return reason;
}
