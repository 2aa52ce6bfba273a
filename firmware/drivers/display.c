#include "display.h"

#include "hal.h"

#define CLEAR 0x01
#define ENTRY_LEFT_TO_RIGHT 0x06
#define DISPLAY_OFF 0x08
#define DISPLAY_ON 0x0C
#define DISPLAY_ON_WITH_CURSOR 0x0E
#define EIGHT_BITS_TWO_LINES 0x38
#define CUSTOM_ADDRESS 0x40
#define CELL_ADDRESS 0x80

#define POWER_ON_US 20000
#define BYTE_US 80
#define GLYPH_ROWS 8

static const uint8_t row_addresses[SCREEN_ROWS] = {0x00, 0x40, 0x14, 0x54};

// Three function sets bring the controller to 8 bits from any state.
static const struct {
    uint8_t command;
    uint16_t wait_us;
} start_sequence[] = {
    {EIGHT_BITS_TWO_LINES, 6000}, {EIGHT_BITS_TWO_LINES, 150},    {EIGHT_BITS_TWO_LINES, BYTE_US},
    {DISPLAY_OFF, BYTE_US},       {ENTRY_LEFT_TO_RIGHT, BYTE_US}, {CLEAR, 3000},
};

// From GLYPH_FIRST_CUSTOM on. The corners meet the ROM's dash, which is in the fourth row.
static const uint8_t custom_glyphs[][GLYPH_ROWS] = {
    {0x00, 0x00, 0x00, 0x07, 0x04, 0x04, 0x04, 0x04},
    {0x00, 0x00, 0x00, 0x1C, 0x04, 0x04, 0x04, 0x04},
    {0x04, 0x04, 0x04, 0x07, 0x00, 0x00, 0x00, 0x00},
    {0x04, 0x04, 0x04, 0x1C, 0x00, 0x00, 0x00, 0x00},
    {0x04, 0x04, 0x04, 0x04, 0x04, 0x04, 0x04, 0x04},
    {0x00, 0x00, 0x1F, 0x1F, 0x1F, 0x1F, 0x00, 0x00},
};

static void send_command(uint8_t command)
{
    hal_lcd_command(command);
    hal_delay_us(BYTE_US);
}

static void send_data(uint8_t data)
{
    hal_lcd_data(data);
    hal_delay_us(BYTE_US);
}

static void go_to(int32_t row, int32_t column)
{
    send_command((uint8_t)(CELL_ADDRESS + row_addresses[row] + column));
}

void display_init(struct display *display)
{
    hal_delay_us(POWER_ON_US);
    for (uint32_t i = 0; i < sizeof start_sequence / sizeof start_sequence[0]; i++) {
        hal_lcd_command(start_sequence[i].command);
        hal_delay_us(start_sequence[i].wait_us);
    }
    send_command(CUSTOM_ADDRESS);
    for (uint32_t i = 0; i < sizeof custom_glyphs; i++) {
        send_data(custom_glyphs[i / GLYPH_ROWS][i % GLYPH_ROWS]);
    }
    send_command(DISPLAY_ON);
    screen_clear(&display->shown);
}

// True if anything was sent.
static bool update_row(int32_t row, const char *shown, const char *wanted)
{
    int32_t next_column = -1; // where the controller would put a byte
    for (int32_t column = 0; column < SCREEN_COLUMNS; column++) {
        if (shown[column] != wanted[column]) {
            if (column != next_column) {
                go_to(row, column);
            }
            send_data((uint8_t)wanted[column]);
            next_column = column + 1;
        }
    }
    return next_column >= 0;
}

void display_show(struct display *display, const struct screen *screen)
{
    const struct screen *shown = &display->shown;
    bool cursor_astray = !shown->has_cursor || shown->cursor_row != screen->cursor_row ||
                         shown->cursor_column != screen->cursor_column;
    for (int32_t row = 0; row < SCREEN_ROWS; row++) {
        cursor_astray |= update_row(row, shown->cells[row], screen->cells[row]);
    }
    if (screen->has_cursor && cursor_astray) {
        go_to(screen->cursor_row, screen->cursor_column);
    }
    if (screen->has_cursor != shown->has_cursor) {
        send_command(screen->has_cursor ? DISPLAY_ON_WITH_CURSOR : DISPLAY_ON);
    }
    display->shown = *screen;
}

void display_switch_off(void)
{
    send_command(DISPLAY_OFF);
}
