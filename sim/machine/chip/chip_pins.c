// How the chip's pins are wired on the CT800's board.
#include "chip_state.h"

#include <string.h>

#define PA_LIGHT_KEY (1U << 1)
#define PA_BACKLIGHT (1U << 2)
#define PA_SERIAL_PIN 9
#define PB_GREEN (1U << 0)
#define PB_RED (1U << 1)
#define PB_LCD_RS (1U << 5)
#define PB_LCD_E (1U << 6)
#define PB_FIRST_LCD_DATA_PIN 7
#define PB_BUZZER (1U << 15)
#define PC_FIRST_ROW_PIN 0
#define PC_FIRST_COLUMN_PIN 5

#define KEYPAD_SIDE 4
#define FUNCTION_USART1 7

// Adds the pins that closed keys join to these. The matrix has no diodes, so a level also
// travels round corners.
static uint32_t spread(uint32_t pins, uint32_t keys)
{
    uint32_t before = 0;
    while (keys != 0 && pins != before) {
        before = pins;
        for (uint32_t key = 0; key < PAD_LIGHT; key++) {
            uint32_t ends = 1U << (PC_FIRST_ROW_PIN + key / KEYPAD_SIDE) |
                            1U << (PC_FIRST_COLUMN_PIN + key % KEYPAD_SIDE);
            if ((keys >> key & 1) && (pins & ends)) {
                pins |= ends;
            }
        }
    }
    return pins;
}

// Where outputs fight, low wins. A pin that floats reads low.
uint32_t chip_pins_sense(struct chip *chip, enum port port)
{
    struct port_drive drive = chip_gpio_drive(chip, port);
    uint32_t keys = chip->board->keys;
    if (port == PORT_C) {
        drive.high = spread(drive.high, keys);
        drive.low = spread(drive.low, keys);
    } else if (port == PORT_A && (keys >> PAD_LIGHT & 1)) {
        drive.low |= PA_LIGHT_KEY;
    }
    return (drive.high | drive.pulled_up) & ~drive.low;
}

void chip_pins_update(struct chip *chip)
{
    uint32_t a = chip_gpio_drive(chip, PORT_A).high;
    uint32_t b = chip_gpio_drive(chip, PORT_B).high;
    uint32_t before = chip->peripherals.lcd_pins;
    chip->peripherals.lcd_pins = b;
    if (before & ~b & PB_LCD_E) {
        board_write_lcd(chip->board, (before & PB_LCD_RS) != 0,
                        (uint8_t)(before >> PB_FIRST_LCD_DATA_PIN));
    }
    board_set_outputs(chip->board, (struct board_outputs){
                                       .green = (b & PB_GREEN) != 0,
                                       .red = (b & PB_RED) != 0,
                                       .buzzer = (b & PB_BUZZER) != 0,
                                       .backlight = (a & PA_BACKLIGHT) != 0,
                                   });
    chip_pins_tell_probe(chip);
}

static struct chip_pin_levels sense_all(struct chip *chip)
{
    struct chip_pin_levels levels = {0};
    for (enum port port = 0; port < PORT_COUNT && chip->board->powered; port++) {
        levels.ports[port] = (uint16_t)chip_pins_sense(chip, port);
    }
    return levels;
}

void chip_pins_tell_probe(struct chip *chip)
{
    if (chip->probes.pins_changed == NULL) {
        return;
    }
    struct chip_pin_levels levels = sense_all(chip);
    if (memcmp(&levels, &chip->probed_levels, sizeof levels) != 0) {
        chip->probed_levels = levels;
        chip->probes.pins_changed(chip->probes.context, levels);
    }
}

void chip_set_probes(struct processor *processor, struct chip_probes probes)
{
    struct chip *chip = (struct chip *)processor;
    chip->probes = probes;
    chip->probed_levels = sense_all(chip);
    if (probes.pins_changed != NULL) {
        probes.pins_changed(probes.context, chip->probed_levels);
    }
}

void chip_pins_send_serial(struct chip *chip, uint8_t byte)
{
    if (chip_gpio_has_function(chip, PORT_A, PA_SERIAL_PIN, FUNCTION_USART1)) {
        board_write_serial(chip->board, byte);
    }
}
