// How the chip's pins are wired on the CT800's board. The display's are in chip_lcd.c.
#include "chip_parts.h"

#include <string.h>

#define PA_LIGHT_KEY (1U << 1)
#define PA_BACKLIGHT (1U << 2)
#define PA_SERIAL_PIN 9
#define PB_GREEN (1U << 0)
#define PB_RED (1U << 1)
#define PB_BUZZER (1U << 15)
#define PC_FIRST_ROW_PIN 0
#define PC_FIRST_COLUMN_PIN 5

#define PC_MATRIX (0xFU << PC_FIRST_ROW_PIN | 0xFU << PC_FIRST_COLUMN_PIN)

// A line reads high from 70% of the supply, which takes 1.2 RC. That is with the weakest pull-up,
// of 50 kOhm, and 330 pF for the keypad's foil and cable. A pull-down takes as long to 30%.
#define MATRIX_SETTLING_TIME (20 * MICROSECOND)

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
    uint32_t keys = chip->board->contacts.closed;
    if (port == PORT_C) {
        drive.high = spread(drive.high, keys);
        drive.low = spread(drive.low, keys);
    } else if (port == PORT_A && (keys >> PAD_LIGHT & 1)) {
        drive.low |= PA_LIGHT_KEY;
    }
    return (drive.high | drive.pulled_up) & ~drive.low;
}

// Whether a key is down makes no difference, so that a hasty scan is caught in any run.
static void follow_matrix(struct chip *chip, struct port_drive drive)
{
    struct pins *pins = &chip->peripherals.pins;
    uint32_t pulled_away =
        (drive.pulled_down & PC_MATRIX ? pins->matrix_high : 0) | pins->matrix_low;
    if (pulled_away & ~drive.low & ~drive.high) {
        pins->matrix_settles_at = chip->board->now + MATRIX_SETTLING_TIME;
    }
    pins->matrix_low = drive.low & PC_MATRIX;
    pins->matrix_high = drive.high & PC_MATRIX;
}

void chip_pins_check_settled(struct chip *chip, enum port port)
{
    int64_t lacking = chip->peripherals.pins.matrix_settles_at - chip->board->now;
    if (port != PORT_C || lacking <= 0) {
        return;
    }
    struct port_drive drive = chip_gpio_drive(chip, port);
    if ((drive.pulled_up | drive.pulled_down) & PC_MATRIX) {
        chip_warn(chip, RULE_KEY_SETTLING,
                  "The key matrix is read %.1f us after a line was let go, but a pull resistor may "
                  "need 20 us",
                  in_microseconds(MATRIX_SETTLING_TIME - lacking));
    }
}

void chip_pins_update(struct chip *chip)
{
    uint32_t a = chip_gpio_drive(chip, PORT_A).looks_high;
    struct port_drive b = chip_gpio_drive(chip, PORT_B);
    chip_lcd_follow_pins(chip, b);
    follow_matrix(chip, chip_gpio_drive(chip, PORT_C));
    board_set_outputs(chip->board, (struct board_outputs){
                                       .green = (b.looks_high & PB_GREEN) != 0,
                                       .red = (b.looks_high & PB_RED) != 0,
                                       .buzzer = (b.looks_high & PB_BUZZER) != 0,
                                       .backlight = (a & PA_BACKLIGHT) != 0,
                                   });
    chip_exti_follow_pins(chip);
    chip_pins_tell_probe(chip);
}

void chip_pins_follow_keys(struct chip *chip)
{
    uint32_t *seen = &chip->peripherals.pins.contacts;
    if (*seen != chip->board->contacts.closed) {
        *seen = chip->board->contacts.closed;
        chip_exti_follow_pins(chip);
        chip_pins_tell_probe(chip);
    }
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
    chip_timers_update(chip); // a probe wants every edge of their outputs
}

void chip_pins_send_serial(struct chip *chip, uint8_t byte)
{
    if (chip_gpio_has_function(chip, PORT_A, PA_SERIAL_PIN, FUNCTION_USART1)) {
        board_write_serial(chip->board, byte);
    }
}
