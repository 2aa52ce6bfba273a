#include "lcd_frame.h"

#include <stddef.h>
#include <stdio.h>
#include <string.h>

#define UNREADABLE "▒"

// Where ROM A00 is not ASCII, and has a character that Unicode has too.
static const char *const rom_specials[256] = {
    [0x5C] = "¥", [0x7E] = "→", [0x7F] = "←", [0xA0] = " ", [0xA5] = "·", [0xB0] = "-",
    [0xDF] = "°", [0xE0] = "α", [0xE1] = "ä", [0xE2] = "β", [0xE4] = "µ", [0xEF] = "ö",
    [0xF4] = "Ω", [0xF5] = "ü", [0xF7] = "π", [0xFD] = "÷", [0xFE] = " ", [0xFF] = "█",
};

// The cell's edges that a shape touches tell which frame piece it is, however it is drawn.
enum edge {
    TOP = 1,
    BOTTOM = 2,
    LEFT = 4,
    RIGHT = 8
};

static const char *const frame_pieces[16] = {
    [BOTTOM | RIGHT] = "┌", [BOTTOM | LEFT] = "┐", [TOP | RIGHT] = "└",
    [TOP | LEFT] = "┘",     [TOP | BOTTOM] = "│",
};

static const char *custom_text(const uint8_t glyph[LCD_GLYPH_ROWS])
{
    unsigned columns = 0;
    for (int row = 0; row < LCD_GLYPH_ROWS; row++) {
        columns |= glyph[row];
    }
    // The last row is the cursor's, and many designs leave it empty.
    unsigned bottom = glyph[LCD_GLYPH_ROWS - 2] | glyph[LCD_GLYPH_ROWS - 1];
    unsigned edges = (glyph[0] != 0 ? TOP : 0) | (bottom != 0 ? BOTTOM : 0) |
                     ((columns & 0x10) != 0 ? LEFT : 0) | ((columns & 0x01) != 0 ? RIGHT : 0);
    return frame_pieces[edges] != NULL ? frame_pieces[edges] : UNREADABLE;
}

// NULL for the codes that are ASCII.
static const char *special_text(const struct lcd_frame *frame, uint8_t code)
{
    if (code < LCD_FIRST_ROM_CODE) {
        return custom_text(frame->custom[code % LCD_CUSTOM_GLYPHS]);
    }
    if (rom_specials[code] != NULL) {
        return rom_specials[code];
    }
    if (code < ' ' || (code >= 0x80 && code < 0xA0)) {
        return " "; // the ROM is empty here
    }
    return code < 0x80 ? NULL : UNREADABLE;
}

void lcd_frame_blank(struct lcd_frame *frame)
{
    memset(frame, 0, sizeof *frame);
    memset(frame->codes, ' ', sizeof frame->codes);
}

void lcd_frame_row_text(const struct lcd_frame *frame, int row, char text[LCD_ROW_TEXT_SIZE])
{
    for (int column = 0; column < LCD_COLUMNS; column++) {
        uint8_t code = frame->codes[row][column];
        const char *special = special_text(frame, code);
        if (special != NULL) {
            text += sprintf(text, "%s", special);
        } else {
            *text++ = (char)code;
        }
    }
    *text = '\0';
}
