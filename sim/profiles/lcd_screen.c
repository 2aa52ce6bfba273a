#include "lcd_screen.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LAST_ROW (LCD_ROWS - 1)

// Columns, from 0.
#define DOT_COLUMN 3    // after the move number on the game screen
#define CLOCK_COLUMN 13 // and what follows
#define NEAR_RANK_COLUMN 8
#define FAR_RANK_COLUMN 11

#define FILES 8
#define NOT_ASCII '\x7F'

// The rows with one byte a character, so that columns can be counted.
typedef char grid[LCD_ROWS][LCD_COLUMNS + 1];

static void fill_grid_row(char *cells, const uint8_t *codes)
{
    for (int column = 0; column < LCD_COLUMNS; column++) {
        bool is_ascii = codes[column] >= ' ' && codes[column] < '~';
        cells[column] = (char)(is_ascii ? codes[column] : NOT_ASCII);
    }
    cells[LCD_COLUMNS] = '\0';
}

static void squeeze(char *target, const char *start, const char *end)
{
    size_t length = 0;
    for (const char *at = start; at < end; at++) {
        if (*at != ' ' || (length > 0 && target[length - 1] != ' ')) {
            target[length++] = *at;
        }
    }
    target[length > 0 && target[length - 1] == ' ' ? length - 1 : length] = '\0';
}

// --- Plies

static enum piece_type take_piece_letter(const char **text)
{
    bool is_letter = isupper((unsigned char)**text) && notation_parse_piece(**text) != NO_PIECE;
    return is_letter ? piece_type_of(notation_parse_piece(*(*text)++)) : NO_PIECE_TYPE;
}

static bool read_move(const char *text, struct shown_ply *ply)
{
    text += strspn(text, " ");
    if (strncmp(text, "0-0", strlen("0-0")) == 0) {
        bool is_long = strncmp(text, "0-0-0", strlen("0-0-0")) == 0;
        *ply = (struct shown_ply){.from = E1, .to = is_long ? C1 : G1};
        return true;
    }
    enum piece_type piece = take_piece_letter(&text);
    if (notation_parse_square(text) == NO_SQUARE || (text[2] != '-' && text[2] != 'x') ||
        notation_parse_square(text + 3) == NO_SQUARE) {
        return false;
    }
    const char *rest = text + strlen("e2-e4");
    *ply = (struct shown_ply){
        .from = (uint8_t)notation_parse_square(text),
        .to = (uint8_t)notation_parse_square(text + 3),
        .piece = (uint8_t)(piece != NO_PIECE_TYPE ? piece : PAWN),
        .promotion = (uint8_t)take_piece_letter(&rest),
        .captures = text[2] == 'x',
    };
    return true;
}

// The row's first number if a dot follows it, or 0. `rest` is what comes after the dot.
static int read_number(const char *row, const char **rest)
{
    char *end;
    long number = strtol(row + strcspn(row, "0123456789"), &end, 10);
    *rest = *end == '.' ? end + 1 : end;
    return *end == '.' && number <= FEN_COUNTER_MAX ? (int)number : 0;
}

static bool read_ply(const char *row, struct shown_ply *ply)
{
    const char *rest;
    int number = read_number(row, &rest);
    bool is_ply = number > 0 && read_move(rest, ply);
    ply->number = is_ply ? (uint16_t)number : 0;
    return is_ply;
}

static void read_plies(struct lcd_screen *screen, grid cells, int rows)
{
    for (int row = 0; row < rows; row++) {
        screen->ply_count += read_ply(cells[row], &screen->plies[screen->ply_count]);
    }
}

chess_move lcd_screen_move(const struct shown_ply *ply, const struct position *position)
{
    if (ply->piece == NO_PIECE_TYPE) {
        enum colour side = position_side(position);
        chess_move move = rules_find_move(position, square_relative(side, ply->from),
                                          square_relative(side, ply->to), NO_PIECE_TYPE);
        return move_is_castling(move) ? move : NO_MOVE;
    }
    chess_move move = rules_find_move(position, ply->from, ply->to, ply->promotion);
    bool agrees = move != NO_MOVE && position_type_at(position, ply->from) == ply->piece &&
                  position_is_capture(position, move) == ply->captures;
    return agrees ? move : NO_MOVE;
}

chess_move lcd_screen_typed_move(const struct shown_ply *entry, const struct position *position)
{
    enum piece_type promotion = entry->promotion != NO_PIECE_TYPE ? entry->promotion : QUEEN;
    chess_move move = rules_find_move(position, entry->from, entry->to, promotion);
    return move != NO_MOVE ? move
                           : rules_find_move(position, entry->from, entry->to, NO_PIECE_TYPE);
}

// --- The layouts. Each is false if the picture has another.

static bool read_box(struct lcd_screen *screen, grid cells)
{
    if (strncmp(screen->rows[0], "┌", strlen("┌")) != 0) {
        return false;
    }
    char lines[2][LCD_COLUMNS];
    for (int line = 0; line < 2; line++) {
        squeeze(lines[line], &cells[line + 1][1], &cells[line + 1][LCD_COLUMNS - 1]);
        lines[line][strcspn(lines[line], (char[]){NOT_ASCII, '\0'})] = '\0'; // a bar
    }
    snprintf(screen->text, sizeof screen->text, "%s / %s", lines[0], lines[1]);
    screen->takes_clear = strstr(cells[LAST_ROW], "<CL>") != NULL;
    screen->is_torn = strchr(cells[LAST_ROW], ' ') != NULL;
    return true;
}

static bool has_clock(const char *row)
{
    return strchr(row + CLOCK_COLUMN, ':') != NULL;
}

static bool read_game(struct lcd_screen *screen, grid cells)
{
    const char *last = cells[LAST_ROW];
    const char *rest = "";
    if (last[DOT_COLUMN] == '.' && has_clock(last)) {
        screen->next_number = read_number(last, &rest);
    }
    if (screen->next_number == 0 && screen->rows[LAST_ROW][0] != '<') {
        return false;
    }
    read_plies(screen, cells, LAST_ROW);
    rest += strspn(rest, " ");
    screen->is_thinking = *rest == '.';
    screen->has_entry = isalpha((unsigned char)*rest);
    screen->has_two_clocks = has_clock(cells[LAST_ROW - 1]);
    read_ply(last, &screen->entry);
    return true;
}

static void read_rank(struct lcd_screen *screen, char name, const char *cells)
{
    for (int i = 0; i < FILES; i++) {
        int square = square_make(screen->below == WHITE ? i : FILES - 1 - i, name - '1');
        screen->squares[square] = (uint8_t)notation_parse_piece(cells[i]);
    }
}

// Each row has two ranks, whose names stand on either side of "::" in the middle.
static bool read_position(struct lcd_screen *screen, grid cells)
{
    bool white_is_below = cells[0][NEAR_RANK_COLUMN] == '4';
    const char *names = white_is_below ? "4::83::72::61::5" : "5::16::27::38::4";
    screen->below = white_is_below ? WHITE : BLACK;
    for (int row = 0; row < LCD_ROWS; row++, names += strlen("4::8")) {
        if (strncmp(&cells[row][NEAR_RANK_COLUMN], names, strlen("4::8")) != 0) {
            return false;
        }
        read_rank(screen, cells[row][NEAR_RANK_COLUMN], cells[row]);
        read_rank(screen, cells[row][FAR_RANK_COLUMN], &cells[row][FAR_RANK_COLUMN + 1]);
    }
    return true;
}

static bool read_notation(struct lcd_screen *screen, grid cells)
{
    read_plies(screen, cells, LCD_ROWS);
    return screen->ply_count > 0;
}

static bool read_menu(struct lcd_screen *screen, grid cells)
{
    (void)screen;
    return strncmp(cells[1], "a: ", strlen("a: ")) == 0;
}

void lcd_screen_read(struct lcd_screen *screen, const struct lcd_frame *frame)
{
    static bool (*const readers[])(struct lcd_screen *, grid) = {
        [LAYOUT_BOX] = read_box,           [LAYOUT_GAME] = read_game,
        [LAYOUT_POSITION] = read_position, [LAYOUT_NOTATION] = read_notation,
        [LAYOUT_MENU] = read_menu,
    };
    memset(screen, 0, sizeof *screen);
    grid cells;
    for (int row = 0; row < LCD_ROWS; row++) {
        char text[LCD_ROW_TEXT_SIZE];
        lcd_frame_row_text(frame, row, text);
        squeeze(screen->rows[row], text, text + strlen(text));
        fill_grid_row(cells[row], frame->codes[row]);
    }
    snprintf(screen->text, sizeof screen->text, "%s / %s / %s / %s", screen->rows[0],
             screen->rows[1], screen->rows[2], screen->rows[3]);
    for (enum lcd_layout layout = LAYOUT_BOX; layout <= LAYOUT_MENU; layout++) {
        if (readers[layout](screen, cells)) {
            screen->layout = layout;
            return;
        }
    }
}

// --- Menus

static bool starts_an_item(const char *text)
{
    return text[0] >= 'a' && text[0] <= 'h' && text[1] == ':';
}

int lcd_screen_find_item(const struct lcd_screen *screen, const char *words)
{
    size_t length = strlen(words);
    for (int row = 1; row < LCD_ROWS && screen->layout == LAYOUT_MENU; row++) {
        for (const char *item = screen->rows[row]; *item != '\0'; item++) {
            const char *label = starts_an_item(item) ? item + 2 + (item[2] == ' ') : "";
            if (length > 0 && strncmp(label, words, length) == 0 &&
                (label[length] == '\0' || starts_an_item(label + length + 1))) {
                return item[0] - 'a';
            }
        }
    }
    return -1;
}
