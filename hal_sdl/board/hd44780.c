#include "hd44780.h"

#include "virtual_time.h"

#include <stddef.h>
#include <string.h>

#define LINE_CELLS (HD44780_CELLS / 2)
#define SECOND_LINE_ADDRESS 0x40
#define CUSTOM_BYTES (LCD_CUSTOM_GLYPHS * LCD_GLYPH_ROWS)
#define GLYPH_ROW_DOTS 0x1F

#define POWER_ON_TIME (15 * MILLISECOND)
#define BYTE_TIME (37 * MICROSECOND)
#define HOME_TIME (1520 * MICROSECOND)
#define USUAL_KHZ 270 // for which those two are given
#define SLOWEST_KHZ 190

#define LOW_LINES 0x0F
#define FUNCTION_SET 0x20
#define FUNCTION_SET_MASK 0xE0

static int wrap(int value, int count)
{
    return (value % count + count) % count;
}

static void move_address(struct hd44780 *lcd, int step)
{
    lcd->address = wrap(lcd->address + step, lcd->in_custom ? CUSTOM_BYTES : HD44780_CELLS);
}

static void shift_display(struct hd44780 *lcd, int step)
{
    lcd->shift = wrap(lcd->shift + step, HD44780_CELLS);
}

static void set_cell_address(struct hd44780 *lcd, uint8_t bits)
{
    bool second_line = lcd->two_lines && bits >= SECOND_LINE_ADDRESS;
    lcd->address = (second_line ? bits - SECOND_LINE_ADDRESS + LINE_CELLS : bits) % HD44780_CELLS;
    lcd->in_custom = false;
}

static void set_custom_address(struct hd44780 *lcd, uint8_t bits)
{
    lcd->address = bits;
    lcd->in_custom = true;
}

static void set_function(struct hd44780 *lcd, uint8_t bits)
{
    lcd->four_bits = (bits & 0x10) == 0 && !lcd->gets_bytes_anyway;
    lcd->two_lines = (bits & 0x08) != 0;
}

static void shift(struct hd44780 *lcd, uint8_t bits)
{
    int right = (bits & 0x04) != 0 ? 1 : -1;
    if ((bits & 0x08) != 0) {
        shift_display(lcd, -right);
    } else {
        move_address(lcd, right);
    }
}

static void control_display(struct hd44780 *lcd, uint8_t bits)
{
    lcd->on = (bits & 0x04) != 0;
    lcd->underline = (bits & 0x02) != 0;
    lcd->blink = (bits & 0x01) != 0;
}

static void set_entry_mode(struct hd44780 *lcd, uint8_t bits)
{
    lcd->step = (bits & 0x02) != 0 ? 1 : -1;
    lcd->shift_on_write = (bits & 0x01) != 0;
}

static void return_home(struct hd44780 *lcd, uint8_t bits)
{
    (void)bits;
    set_cell_address(lcd, 0);
    lcd->shift = 0;
}

static void clear(struct hd44780 *lcd, uint8_t bits)
{
    memset(lcd->cells, ' ', sizeof lcd->cells);
    lcd->step = 1;
    return_home(lcd, bits);
}

// The highest set bit picks the command; the bits below it are its operand.
static const struct command {
    uint8_t bit;
    void (*execute)(struct hd44780 *lcd, uint8_t bits);
    int64_t time;
} commands[] = {
    {0x80, set_cell_address, BYTE_TIME},     {0x40, set_custom_address, BYTE_TIME},
    {FUNCTION_SET, set_function, BYTE_TIME}, {0x10, shift, BYTE_TIME},
    {0x08, control_display, BYTE_TIME},      {0x04, set_entry_mode, BYTE_TIME},
    {0x02, return_home, HOME_TIME},          {0x01, clear, HOME_TIME},
};

// Both kinds of write return the time that they take.
static int64_t write_command(struct hd44780 *lcd, uint8_t byte)
{
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        if ((byte & commands[i].bit) != 0) {
            commands[i].execute(lcd, byte ^ commands[i].bit);
            return commands[i].time;
        }
    }
    return 0;
}

static int64_t write_data(struct hd44780 *lcd, uint8_t byte)
{
    if (lcd->in_custom) {
        lcd->custom[lcd->address / LCD_GLYPH_ROWS][lcd->address % LCD_GLYPH_ROWS] =
            byte & GLYPH_ROW_DOTS;
    } else {
        lcd->cells[lcd->address] = byte;
        shift_display(lcd, lcd->shift_on_write ? lcd->step : 0);
    }
    move_address(lcd, lcd->step);
    return BYTE_TIME;
}

void hd44780_power_on(struct hd44780 *lcd, int64_t now)
{
    *lcd = (struct hd44780){
        .busy_until = now + POWER_ON_TIME,
        .surely_ready_at = now + POWER_ON_TIME,
        .lost_bytes = lcd->lost_bytes,
    };
    clear(lcd, 0);
}

static void execute(struct hd44780 *lcd, int64_t now, bool is_data, uint8_t byte)
{
    int64_t time = is_data ? write_data(lcd, byte) : write_command(lcd, byte);
    lcd->has_started = true;
    lcd->busy_until = now + time;
    lcd->surely_ready_at = now + time * USUAL_KHZ / SLOWEST_KHZ;
}

// A 4-bit sender may leave the low lines at any fixed level, or put the whole byte out with its
// first half. But it has no reason to put anything new there with the second, nor to repeat a
// whole function set that asks for its bus.
static bool are_whole_bytes(struct hd44780_transfer first, struct hd44780_transfer second)
{
    uint8_t low = second.levels & LOW_LINES;
    bool repeats_choice = !second.is_data && second.levels == first.levels &&
                          (second.levels & ~LOW_LINES) == FUNCTION_SET;
    return low != 0 && (low != (first.levels & LOW_LINES) || repeats_choice);
}

static enum hd44780_objection take_half(struct hd44780 *lcd, int64_t now,
                                        struct hd44780_transfer half)
{
    struct hd44780_transfer first = lcd->first_half;
    lcd->first_half = half;
    lcd->has_first_half = !lcd->has_first_half;
    if (lcd->has_first_half) {
        return HD44780_NO_OBJECTION;
    }
    if (!are_whole_bytes(first, half)) {
        execute(lcd, now, half.is_data, (uint8_t)((first.levels & ~LOW_LINES) | half.levels >> 4));
        return HD44780_NO_OBJECTION;
    }
    lcd->gets_bytes_anyway = true;
    lcd->four_bits = false;
    execute(lcd, now, first.is_data, first.levels);
    execute(lcd, now, half.is_data, half.levels);
    return HD44780_BYTES_ON_4_BIT_BUS;
}

// Function sets are how a sender with four lines gets to its bus.
static enum hd44780_objection take_byte(struct hd44780 *lcd, int64_t now,
                                        struct hd44780_transfer byte, uint8_t driven)
{
    execute(lcd, now, byte.is_data, byte.levels);
    bool sets_function = !byte.is_data && (byte.levels & FUNCTION_SET_MASK) == FUNCTION_SET;
    return (driven & LOW_LINES) == LOW_LINES || sets_function ? HD44780_NO_OBJECTION
                                                              : HD44780_HALVES_ON_8_BIT_BUS;
}

enum hd44780_objection hd44780_strobe(struct hd44780 *lcd, int64_t now, bool is_data,
                                      uint8_t levels, uint8_t driven)
{
    if (now < lcd->busy_until) {
        lcd->lost_bytes++;
        return lcd->has_started ? HD44780_BUSY : HD44780_STARTING;
    }
    bool too_soon = now < lcd->surely_ready_at;
    struct hd44780_transfer transfer = {is_data, levels};
    enum hd44780_objection objection =
        lcd->four_bits ? take_half(lcd, now, transfer) : take_byte(lcd, now, transfer, driven);
    return too_soon && objection == HD44780_NO_OBJECTION ? HD44780_BUSY : objection;
}

// The controller's first line is rows 1 and 3, its second rows 2 and 4. -1: not driven.
static int cell_at(const struct hd44780 *lcd, int row, int column)
{
    int line = row % 2;
    int along = row / 2 * LCD_COLUMNS + column + lcd->shift;
    if (lcd->two_lines) {
        return line * LINE_CELLS + along % LINE_CELLS;
    }
    return line == 0 ? along % HD44780_CELLS : -1;
}

static void render_cell(const struct hd44780 *lcd, struct lcd_frame *frame, int row, int column)
{
    int cell = cell_at(lcd, row, column);
    if (cell < 0) {
        return;
    }
    frame->codes[row][column] = lcd->cells[cell];
    if (cell == lcd->address && !lcd->in_custom && (lcd->underline || lcd->blink)) {
        frame->underline = lcd->underline;
        frame->blink = lcd->blink;
        frame->cursor_row = (uint8_t)row;
        frame->cursor_column = (uint8_t)column;
    }
}

void hd44780_render(const struct hd44780 *lcd, struct lcd_frame *frame)
{
    lcd_frame_blank(frame);
    if (!lcd->on) {
        return;
    }
    frame->on = true;
    memcpy(frame->custom, lcd->custom, sizeof frame->custom);
    for (int row = 0; row < LCD_ROWS; row++) {
        for (int column = 0; column < LCD_COLUMNS; column++) {
            render_cell(lcd, frame, row, column);
        }
    }
}
