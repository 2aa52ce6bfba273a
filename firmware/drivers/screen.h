// One picture for the display, built in memory. Rows and columns count from 0, and text that
// runs over the right edge is cut off.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define SCREEN_ROWS 4
#define SCREEN_COLUMNS 20

// Characters beyond ASCII. The custom ones go by their second codes, from 8, so that none is 0.
#define GLYPH_FIRST_CUSTOM 8
#define GLYPH_TOP_LEFT '\x08'
#define GLYPH_TOP_RIGHT '\x09'
#define GLYPH_BOTTOM_LEFT '\x0A'
#define GLYPH_BOTTOM_RIGHT '\x0B'
#define GLYPH_SIDE '\x0C'
#define GLYPH_BAR '\x0D'
#define GLYPH_SOLID '\xFF'
#define TEXT_RIGHT_ARROW "\x7E"
#define TEXT_LEFT_ARROW "\x7F"

struct screen {
    char cells[SCREEN_ROWS][SCREEN_COLUMNS];
    bool has_cursor;
    uint8_t cursor_row, cursor_column;
};

void screen_clear(struct screen *screen);

// Returns the column after the text.
int32_t screen_write(struct screen *screen, int32_t row, int32_t column, const char *text);
void screen_write_right(struct screen *screen, int32_t row, const char *text);
void screen_write_centred(struct screen *screen, int32_t row, const char *text);

void screen_place_cursor(struct screen *screen, int32_t row, int32_t column);

// The columns that the text takes, at most a row's.
int32_t screen_text_width(const char *text);
