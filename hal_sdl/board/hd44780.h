// The HD44780 display controller at command level, wired to 4 rows of 20 and write-only.
//
// A byte that arrives while the controller is busy is lost, and counted.
// Not modelled: the 4-bit bus, the 5x10 font, and the time that the crystals take to turn.
#pragma once

#include "lcd_frame.h"

#include <stdbool.h>
#include <stdint.h>

#define HD44780_CELLS 80

struct hd44780 {
    uint8_t cells[HD44780_CELLS]; // the display RAM, without its address gap
    uint8_t custom[LCD_CUSTOM_GLYPHS][LCD_GLYPH_ROWS];
    int address; // into `cells` or `custom`
    bool in_custom;
    int step; // 1 or -1
    int shift;
    bool shift_on_write, two_lines, on, underline, blink;
    int64_t busy_until;
    uint32_t lost_bytes; // over all power cycles
};

// The state after the internal reset, which itself takes 15 ms.
void hd44780_power_on(struct hd44780 *lcd, int64_t now);

void hd44780_write(struct hd44780 *lcd, int64_t now, bool is_data, uint8_t byte);

void hd44780_render(const struct hd44780 *lcd, struct lcd_frame *frame);
