// The display module as it looks: bezel, glass, backlight and dots.
#pragma once

#include "board.h"
#include "canvas.h"

#define LCD_GLASS_WIDTH 384.0F
#define LCD_GLASS_HEIGHT 140.0F

void lcd_glass_draw(struct canvas *canvas, struct point centre, const struct board *board);

// The dots of one cell at this time, with the cursor.
void lcd_glass_cell(const struct lcd_frame *frame, int row, int column, int64_t now,
                    uint8_t dots[LCD_GLYPH_ROWS]);
