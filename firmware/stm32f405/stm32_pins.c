// The keypad, the LCD's bus, the LEDs, the buzzer and the backlight.
#include "stm32_hal.h"

#include <stddef.h>

#define PA_LIGHT_KEY (1U << 1)
#define PA_BACKLIGHT (1U << 2)
#define PA_SUPPLY (1U << 3)
#define PA_CONTRAST (1U << 4)
#define PA_RADIO (1U << 8)
#define PA_SERIAL (1U << 9)
#define PB_GREEN (1U << 0)
#define PB_RED (1U << 1)
#define PB_LCD_RS (1U << 5)
#define PB_LCD_E (1U << 6)
#define PB_LCD_DATA_SHIFT 7
#define PB_LCD_DATA (0xFFU << PB_LCD_DATA_SHIFT)
#define PB_BUZZER (1U << 15)
#define PC_ROWS 0xFU
#define PC_COLUMNS_SHIFT 5
#define PC_COLUMNS (0xFU << PC_COLUMNS_SHIFT)
#define PC_COLUMN_FIELDS (0x55U << 2 * PC_COLUMNS_SHIFT) // two bits a pin
#define PC_MODULE_LED (1U << 12)                         // lit when low

#define AFRH_PA9_USART1 (7U << 4)
#define KEYPAD_SIDE 4U
#define COLUMN_RISE_US 100U // through a pull-up of 50 kOhm, enough for 1.6 nF
#define COLUMN_CHARGE_US 20U
#define LCD_SET_UP_US 1U
#define LCD_STROBE_US 2U

enum {
    MODE_INPUT,
    MODE_OUTPUT,
    MODE_FUNCTION,
    MODE_ANALOG
};
enum {
    NO_PULL,
    PULL_UP
};

// Pins that are not named, the debug port's among them, stay as the reset left them.
static const struct {
    volatile struct gpio *port;
    uint16_t pins;
    uint8_t mode, pull;
} pin_uses[] = {
    {GPIOA, PA_LIGHT_KEY, MODE_INPUT, PULL_UP},
    {GPIOA, PA_BACKLIGHT | PA_RADIO, MODE_OUTPUT, NO_PULL},
    {GPIOA, PA_SUPPLY | PA_CONTRAST, MODE_ANALOG, NO_PULL},
    {GPIOA, PA_SERIAL, MODE_FUNCTION, PULL_UP},
    {GPIOB, PB_GREEN | PB_RED | PB_BUZZER, MODE_OUTPUT, NO_PULL},
    {GPIOB, PB_LCD_RS | PB_LCD_E | PB_LCD_DATA, MODE_OUTPUT, NO_PULL},
    {GPIOC, PC_ROWS | PC_MODULE_LED, MODE_OUTPUT, NO_PULL},
};

static uint32_t keys_last_read;

// Of the pins in `mask`, drives those in `high` high and the others low.
static void drive(volatile struct gpio *port, uint32_t mask, uint32_t high)
{
    port->bsrr = mask << 16 | high;
}

// The columns are inputs with pull-ups. Driving them high first saves waiting for those, and is
// safe only while the rows still float.
static void start_columns(void)
{
    drive(GPIOC, PC_COLUMNS, PC_COLUMNS);
    GPIOC->pupdr = PULL_UP * PC_COLUMN_FIELDS;
    GPIOC->moder = MODE_OUTPUT * PC_COLUMN_FIELDS;
    hal_delay_us(COLUMN_CHARGE_US);
    GPIOC->moder = MODE_INPUT * PC_COLUMN_FIELDS;
}

void pins_start(void)
{
    start_columns();
    // Rows only ever pull low, so two keys in one column cannot short two outputs.
    GPIOC->otyper = PC_ROWS;
    drive(GPIOC, PC_MODULE_LED, PC_MODULE_LED);
    GPIOA->afrh |= AFRH_PA9_USART1;
    for (size_t i = 0; i < sizeof pin_uses / sizeof pin_uses[0]; i++) {
        uint32_t low_bits = 0; // each pin has two bits in these registers
        for (uint32_t pin = 0; pin < 16; pin++) {
            low_bits |= (pin_uses[i].pins >> pin & 1U) << 2 * pin;
        }
        pin_uses[i].port->pupdr |= low_bits * pin_uses[i].pull;
        pin_uses[i].port->moder |= low_bits * pin_uses[i].mode;
    }
}

// --- Keys

static uint32_t low_columns(void)
{
    return (~GPIOC->idr & PC_COLUMNS) >> PC_COLUMNS_SHIFT;
}

static uint32_t scan_rows(void)
{
    uint32_t keys = 0;
    for (uint32_t row = 0; row < KEYPAD_SIDE; row++) {
        drive(GPIOC, PC_ROWS, PC_ROWS & ~(1U << row));
        hal_delay_us(COLUMN_RISE_US);
        keys |= low_columns() << KEYPAD_SIDE * row;
    }
    drive(GPIOC, PC_ROWS, 0);
    return keys;
}

// Between scans all rows are low, so one look tells whether there is anything to scan for.
static uint32_t read_keys(void)
{
    uint32_t matrix = low_columns() != 0 ? scan_rows() : 0;
    return matrix | (GPIOA->idr & PA_LIGHT_KEY ? 0 : HAL_KEY_LIGHT);
}

uint32_t hal_keys(void)
{
    keys_last_read = read_keys();
    return keys_last_read;
}

bool pins_keys_have_changed(void)
{
    return read_keys() != keys_last_read;
}

// --- Outputs

void hal_set_outputs(uint32_t outputs)
{
    drive(GPIOA, PA_BACKLIGHT, outputs & HAL_OUTPUT_BACKLIGHT ? PA_BACKLIGHT : 0);
    drive(GPIOB, PB_GREEN | PB_RED | PB_BUZZER,
          (outputs & HAL_OUTPUT_GREEN ? PB_GREEN : 0) | (outputs & HAL_OUTPUT_RED ? PB_RED : 0) |
              (outputs & HAL_OUTPUT_BUZZER ? PB_BUZZER : 0));
}

static void write_lcd(uint32_t select, uint32_t byte)
{
    drive(GPIOB, PB_LCD_RS | PB_LCD_DATA, select | byte << PB_LCD_DATA_SHIFT);
    hal_delay_us(LCD_SET_UP_US);
    drive(GPIOB, PB_LCD_E, PB_LCD_E);
    hal_delay_us(LCD_STROBE_US);
    drive(GPIOB, PB_LCD_E, 0);
}

void hal_lcd_command(uint8_t command)
{
    write_lcd(0, command);
}

void hal_lcd_data(uint8_t data)
{
    write_lcd(PB_LCD_RS, data);
}
