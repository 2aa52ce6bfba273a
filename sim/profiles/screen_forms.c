#include "screen_forms.h"

#include <string.h>

#define WILDCARD '?'

static const struct screen_form plain_form = {.kind = FORM_OTHER};

// --- Text

static uint32_t take_character(const char **utf8)
{
    uint32_t cell = (uint8_t) * (*utf8)++;
    while ((**utf8 & 0xC0) == 0x80) {
        cell = cell << 8 | (uint8_t) * (*utf8)++;
    }
    return cell;
}

static bool is_digit(uint32_t cell)
{
    return cell >= '0' && cell <= '9';
}

void screen_text_set_row(struct screen_text *text, int row, const char *utf8)
{
    for (int column = 0; column < LCD_COLUMNS; column++) {
        text->cells[row][column] = utf8 == NULL    ? WILDCARD
                                   : *utf8 != '\0' ? take_character(&utf8)
                                                   : ' ';
    }
}

void screen_text_read(struct screen_text *text, const struct device *device)
{
    for (int row = 0; row < LCD_ROWS; row++) {
        char utf8[LCD_ROW_TEXT_SIZE];
        lcd_frame_row_text(&device_board(device)->frame, row, utf8);
        screen_text_set_row(text, row, utf8);
    }
}

static bool has_sign_at(const uint32_t *cells, int column, const char *sign)
{
    while (*sign != '\0' && column < LCD_COLUMNS) {
        uint32_t wanted = take_character(&sign);
        uint32_t cell = cells[column++];
        if (wanted != WILDCARD && (wanted == '#' ? !is_digit(cell) : wanted != cell)) {
            return false;
        }
    }
    return *sign == '\0';
}

bool screen_text_has_sign(const struct screen_text *text, int row, const char *sign)
{
    bool anywhere = sign[0] == '*';
    for (int column = 0; column < (anywhere ? LCD_COLUMNS : 1); column++) {
        if (has_sign_at(text->cells[row], column, anywhere ? sign + 1 : sign)) {
            return true;
        }
    }
    return false;
}

// --- Forms

static bool fits(const struct screen_form *form, const struct screen_text *text)
{
    for (int row = 0; row < LCD_ROWS; row++) {
        if (form->signs[row] != NULL && !screen_text_has_sign(text, row, form->signs[row])) {
            return false;
        }
    }
    return true;
}

const struct screen_form *screen_form_of(const struct screen_forms *forms,
                                         const struct screen_text *text)
{
    for (int i = 0; i < forms->count; i++) {
        if (fits(&forms->forms[i], text)) {
            return &forms->forms[i];
        }
    }
    return &plain_form;
}

static bool holds_a_value(const struct screen_form *form, int row)
{
    return form->marks[row] != NULL && strcmp(form->marks[row], MARKS_VALUE) == 0;
}

static char mark_at(const struct screen_form *form, int row, int column)
{
    const char *marks = form->marks[row];
    bool is_marked = marks != NULL && !holds_a_value(form, row) && column < (int)strlen(marks);
    return is_marked ? marks[column] : (char)' ';
}

bool screen_form_varies(const struct screen_form *form, int row, int column)
{
    return holds_a_value(form, row) || mark_at(form, row, column) != ' ';
}

static bool is_part_of_a_clock(uint32_t cell)
{
    return is_digit(cell) || cell == ':' || cell == ' ';
}

static bool is_dot(uint32_t cell)
{
    return cell == '.' || cell == 'o' || cell == 'O';
}

static bool cells_match(char mark, uint32_t expected, uint32_t shown, bool ignores_search)
{
    return expected == shown || expected == WILDCARD || mark == 'x' ||
           (mark == 's' && ignores_search) || (mark == 'o' && is_dot(expected) && is_dot(shown)) ||
           (mark == 'd' && is_digit(expected) && is_digit(shown)) ||
           (mark == 'c' && is_part_of_a_clock(expected) && is_part_of_a_clock(shown));
}

// Up to the colon, and wherever centring has put them.
static bool labels_match(const uint32_t *expected, const uint32_t *shown)
{
    int at = 0;
    for (int column = 0; column < LCD_COLUMNS; column++) {
        if (expected[column] == ' ') {
            continue;
        }
        while (at < LCD_COLUMNS && shown[at] == ' ') {
            at++;
        }
        if (at == LCD_COLUMNS || !cells_match(' ', expected[column], shown[at++], false)) {
            return false;
        }
        if (expected[column] == ':') {
            break;
        }
    }
    return true;
}

unsigned screen_form_differences(const struct screen_form *form, const struct screen_text *expected,
                                 const struct screen_text *shown, bool ignores_search)
{
    unsigned rows = 0;
    for (int row = 0; row < LCD_ROWS; row++) {
        bool matches = true;
        for (int column = 0; matches && column < LCD_COLUMNS; column++) {
            matches = cells_match(mark_at(form, row, column), expected->cells[row][column],
                                  shown->cells[row][column], ignores_search);
        }
        if (!matches && ignores_search && holds_a_value(form, row)) {
            matches = labels_match(expected->cells[row], shown->cells[row]);
        }
        rows |= matches ? 0 : 1U << row;
    }
    return rows;
}

// --- Moves

// A listed move without its spelling: " 12. Ng1xf3+" has the number 12 and the squares "g1f3".
// Castling has a zero for each that it is written with.
struct listed_move {
    int number; // 0 if the row has none
    char squares[LCD_COLUMNS + 1];
    enum piece_type promotion;
};

static struct listed_move read_listed_move(const struct screen_forms *forms, const uint32_t *cells)
{
    struct listed_move move = {.promotion = NO_PIECE_TYPE};
    int column = 0;
    for (; column < forms->move_columns && (cells[column] == ' ' || is_digit(cells[column]));
         column++) {
        bool counts = is_digit(cells[column]) && move.number <= FEN_COUNTER_MAX;
        move.number = counts ? 10 * move.number + (int)(cells[column] - '0') : move.number;
    }
    for (size_t length = 0; move.number > 0 && column < forms->move_columns; column++) {
        uint32_t cell = cells[column];
        if (is_digit(cell) || (cell >= 'a' && cell <= 'h')) {
            move.squares[length++] = (char)cell;
        } else if (length > 0 && cell >= 'A' && cell <= 'Z') {
            move.promotion = piece_type_of(notation_parse_piece((char)cell));
        }
    }
    return move;
}

static chess_move find_listed_move(const struct listed_move *listed, const struct position *before)
{
    bool castles_short = strcmp(listed->squares, "00") == 0;
    if (castles_short || strcmp(listed->squares, "000") == 0) {
        int king = notation_parse_square(position_side(before) == WHITE ? "e1" : "e8");
        chess_move move =
            rules_find_move(before, king, king + (castles_short ? 2 : -2), NO_PIECE_TYPE);
        return move != NO_MOVE && move_is_castling(move) ? move : NO_MOVE;
    }
    int from = notation_parse_square(listed->squares);
    int to = notation_parse_square(listed->squares + 2);
    return from != NO_SQUARE && to != NO_SQUARE
               ? rules_find_move(before, from, to, listed->promotion)
               : NO_MOVE;
}

chess_move screen_forms_newest_move(const struct screen_forms *forms,
                                    const struct screen_text *text, const struct position *before)
{
    struct listed_move newest = read_listed_move(forms, text->cells[LCD_ROWS - 2]);
    int coming = read_listed_move(forms, text->cells[LCD_ROWS - 1]).number;
    bool is_due = newest.number == before->move_number &&
                  (coming == 0 || coming == newest.number + (position_side(before) == BLACK));
    return is_due ? find_listed_move(&newest, before) : NO_MOVE;
}

bool screen_forms_same_moves(const struct screen_forms *forms, const struct screen_text *a,
                             const struct screen_text *b)
{
    for (int row = 0; row < LCD_ROWS; row++) {
        struct listed_move first = read_listed_move(forms, a->cells[row]);
        struct listed_move second = read_listed_move(forms, b->cells[row]);
        if (first.number != second.number || strcmp(first.squares, second.squares) != 0) {
            return false;
        }
    }
    return true;
}
