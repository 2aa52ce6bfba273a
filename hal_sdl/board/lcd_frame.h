// What the glass shows: character codes, the custom characters and the cursor.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define LCD_ROWS 4
#define LCD_COLUMNS 20
#define LCD_GLYPH_ROWS 8
#define LCD_CUSTOM_GLYPHS 8
#define LCD_FIRST_ROM_CODE 16 // codes 8 to 15 repeat the custom characters
#define LCD_ROW_TEXT_SIZE (3 * LCD_COLUMNS + 1)

// Bytes only, so two frames can be compared with memcmp.
struct lcd_frame {
    uint8_t codes[LCD_ROWS][LCD_COLUMNS];              // ROM A00; all spaces while `on` is false
    uint8_t custom[LCD_CUSTOM_GLYPHS][LCD_GLYPH_ROWS]; // top row first; bit 4 is the left dot
    bool on;
    bool underline; // the two kinds of cursor
    bool blink;
    uint8_t cursor_row, cursor_column; // from 0; both 0 if there is no cursor
};

// A switched-off display.
void lcd_frame_blank(struct lcd_frame *frame);

// A row as 20 characters of UTF-8. A custom character reads as the nearest of ┌ ┐ └ ┘ │, else ▒.
void lcd_frame_row_text(const struct lcd_frame *frame, int row, char text[LCD_ROW_TEXT_SIZE]);
