// The HD44780 display controller at command level, wired to 4 rows of 20 and write-only.
//
// A byte that arrives while the controller is busy is lost, and counted.
// A sender that chooses the 4-bit bus but goes on with whole bytes is objected to, and understood.
// Not modelled: the 5x10 font, and the time that the crystals take to turn.
#pragma once

#include "lcd_frame.h"

#include <stdbool.h>
#include <stdint.h>

#define HD44780_CELLS 80
#define HD44780_ALL_LINES 0xFF

enum hd44780_objection {
    HD44780_NO_OBJECTION,
    HD44780_STARTING, // its reset after power-on is not over
    HD44780_BUSY,     // or would be with the slowest oscillator; see `surely_ready_at`
    HD44780_BYTES_ON_4_BIT_BUS,
    HD44780_HALVES_ON_8_BIT_BUS,
};

// What the pins held when E fell.
struct hd44780_transfer {
    bool is_data;
    uint8_t levels;
};

struct hd44780 {
    uint8_t cells[HD44780_CELLS]; // the display RAM, without its address gap
    uint8_t custom[LCD_CUSTOM_GLYPHS][LCD_GLYPH_ROWS];
    int address; // into `cells` or `custom`
    bool in_custom;
    int step; // 1 or -1
    int shift;
    bool shift_on_write, two_lines, on, underline, blink;
    bool four_bits, gets_bytes_anyway;
    bool has_first_half;
    struct hd44780_transfer first_half;
    bool has_started;
    int64_t busy_until;      // with the usual oscillator of 270 kHz
    int64_t surely_ready_at; // with the slowest, of 190 kHz
    uint32_t lost_bytes;     // over all power cycles
};

// The state after the internal reset, which itself takes 15 ms.
void hd44780_power_on(struct hd44780 *lcd, int64_t now);

// E falls. `driven` has a bit for each data line that the sender drives; the others are low.
enum hd44780_objection hd44780_strobe(struct hd44780 *lcd, int64_t now, bool is_data,
                                      uint8_t levels, uint8_t driven);

void hd44780_render(const struct hd44780 *lcd, struct lcd_frame *frame);
