#include "lcd_glass.h"

#include "lcd_font.h"

#include <string.h>

#define DOT_PITCH 3.0F
#define CELL_WIDTH (6 * DOT_PITCH)
#define CELL_HEIGHT (9.5F * DOT_PITCH)
#define BEZEL 6.0F
#define FULL_ROW 0x1F
#define BLINK_PHASE (410 * MILLISECOND)

struct glass_look {
    uint32_t edge, middle, ink;
};

static const struct glass_look lit = {0xA9C64BFF, 0xCDE372FF, 0x14240CFF};
static const struct glass_look unlit = {0x8E9B7CFF, 0xA3AF8FFF, 0x161D16FF};

void lcd_glass_cell(const struct lcd_frame *frame, int row, int column, int64_t now,
                    uint8_t dots[LCD_GLYPH_ROWS])
{
    uint8_t code = frame->codes[row][column];
    bool is_custom = code < LCD_FIRST_ROM_CODE;
    memcpy(dots, is_custom ? frame->custom[code % LCD_CUSTOM_GLYPHS] : lcd_font[code],
           LCD_GLYPH_ROWS);
    if (row != frame->cursor_row || column != frame->cursor_column) {
        return;
    }
    if (frame->underline) {
        dots[LCD_GLYPH_ROWS - 1] = FULL_ROW;
    }
    if (frame->blink && now / BLINK_PHASE % 2 == 0) {
        memset(dots, FULL_ROW, LCD_GLYPH_ROWS);
    }
}

// Too little contrast fades the dots that are on; too much darkens those that are off.
static void draw_dots(struct canvas *canvas, struct point centre, const struct board *board,
                      uint32_t ink)
{
    float contrast = (float)board->contrast / 100;
    float excess = clamped(2 * contrast - 1, 0, 1);
    float ghost = board->frame.on ? 0.03F + 0.09F * contrast + 0.3F * excess * excess : 0.03F;
    uint32_t on = colour_faded(ink, 0.25F + 1.5F * contrast);
    uint32_t off = colour_faded(ink, ghost);
    for (int row = 0; row < LCD_ROWS; row++) {
        for (int column = 0; column < LCD_COLUMNS; column++) {
            struct point cell = {centre.x + ((float)column - (LCD_COLUMNS - 1) / 2.0F) * CELL_WIDTH,
                                 centre.y + ((float)row - (LCD_ROWS - 1) / 2.0F) * CELL_HEIGHT};
            uint8_t dots[LCD_GLYPH_ROWS];
            lcd_glass_cell(&board->frame, row, column, board->now, dots);
            canvas_dots(canvas, cell, DOT_PITCH, dots, on, off);
        }
    }
}

void lcd_glass_draw(struct canvas *canvas, struct point centre, const struct board *board)
{
    const struct glass_look *look = board->outputs.backlight ? &lit : &unlit;
    struct box bezel = box_around(centre, LCD_GLASS_WIDTH, LCD_GLASS_HEIGHT);
    struct box glass = box_inset(bezel, BEZEL);
    canvas_fill(canvas, box_moved(bezel, 0, 1), 9, 0xFFFFFFB0);
    canvas_gradient(canvas, bezel, 9, 0x141517FF, 0x2A2C2FFF);
    canvas_fill(canvas, glass, 4, look->edge);
    canvas_blur(canvas, box_inset(glass, 16), 4, 32, look->middle);
    draw_dots(canvas, centre, board, look->ink);
    canvas_gradient(canvas, box_cut_top(&glass, 9), 0, 0x00000040, COLOUR_NONE);
}
