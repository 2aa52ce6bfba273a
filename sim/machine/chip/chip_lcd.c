// The display's bus on port B, and the rules of its controller.
#include "chip_parts.h"

#define PB_RS (1U << 5)
#define PB_E (1U << 6)
#define PB_FIRST_DATA_PIN 7

#define SHORTEST_PULSE 450 // ns; at 5 V 230 would do

static void warn(struct chip *chip, enum hd44780_objection objection, int64_t lacking)
{
    switch (objection) {
    case HD44780_NO_OBJECTION:
        break;
    case HD44780_STARTING:
        chip_warn(chip, RULE_LCD_POWER_ON, "The LCD is written within 15 ms of power-on");
        break;
    case HD44780_BUSY:
        chip_warn(chip, RULE_LCD_BUSY,
                  "The LCD is written %.1f us too soon: at 190 kHz a byte takes it 53 us, and a "
                  "clear 2.16 ms",
                  in_microseconds(lacking));
        break;
    case HD44780_BYTES_ON_4_BIT_BUS:
        chip_warn(chip, RULE_LCD_WIDTH,
                  "The LCD's function set chose the 4-bit bus, but whole bytes are sent");
        break;
    case HD44780_HALVES_ON_8_BIT_BUS:
        chip_warn(chip, RULE_LCD_WIDTH,
                  "The LCD's function set chose the 8-bit bus, but D0 to D3 are not all driven");
        break;
    }
}

// What counts is on the lines just before E falls.
void chip_lcd_follow_pins(struct chip *chip, struct port_drive port_b)
{
    struct pins *pins = &chip->peripherals.pins;
    struct board *board = chip->board;
    uint32_t before = pins->lcd;
    pins->lcd = port_b.high;
    if (~before & port_b.high & PB_E) {
        pins->lcd_enabled_at = board->now;
    }
    if (!(before & ~port_b.high & PB_E)) {
        return;
    }
    int64_t pulse = board->now - pins->lcd_enabled_at;
    if (pulse < SHORTEST_PULSE) {
        chip_warn(chip, RULE_LCD_PULSE, "The LCD's E is high for %d ns, but needs 450 ns",
                  (int)pulse);
    }
    int64_t lacking = board->lcd.surely_ready_at - board->now;
    uint8_t driven = (uint8_t)((port_b.high | port_b.low) >> PB_FIRST_DATA_PIN);
    warn(chip,
         board_strobe_lcd(board, (before & PB_RS) != 0, (uint8_t)(before >> PB_FIRST_DATA_PIN),
                          driven),
         lacking);
}
