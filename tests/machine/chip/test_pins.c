// Everything that is wired to the chip's pins.
#include "probe.h"
#include "suite.h"

#define PORT_A_BASE 0x40020000
#define PORT_B_BASE 0x40020400
#define PORT_C_BASE 0x40020800
#define MODER 0x00
#define OTYPER 0x04
#define PUPDR 0x0C
#define IDR 0x10
#define ODR 0x14
#define BSRR 0x18

#define ROWS 0x00FU
#define COLUMNS 0x1E0U

// Each pin's two-bit field set to `value`.
static uint32_t fields(uint32_t pins, uint32_t value)
{
    uint32_t all = 0;
    for (uint32_t pin = 0; pin < 16; pin++) {
        all |= (pins >> pin & 1) * value << 2 * pin;
    }
    return all;
}

START_TEST(the_debug_port_has_its_reset_values_and_the_board_id_is_open)
{
    probe_start();
    ck_assert_uint_eq(peek(PORT_A_BASE + MODER), 0xA8000000);
    ck_assert_uint_eq(peek(PORT_A_BASE + PUPDR), 0x64000000);
    ck_assert_uint_eq(peek(PORT_B_BASE + MODER), 0x280);
    ck_assert_uint_eq(peek(PORT_B_BASE + PUPDR), 0x100);
    poke(PORT_A_BASE + PUPDR, fields(0xE2, 1));
    ck_assert_uint_eq(peek(PORT_A_BASE + IDR), 0xE2);
    board.contacts.closed = 1U << PAD_LIGHT;
    ck_assert_uint_eq(peek(PORT_A_BASE + IDR), 0xE0);
    poke(PORT_A_BASE + PUPDR, fields(0xE0, 2));
    ck_assert_uint_eq(peek(PORT_A_BASE + IDR), 0);
    probe_stop();
}
END_TEST

START_TEST(outputs_light_and_sound_only_while_they_are_outputs)
{
    probe_start();
    poke(PORT_A_BASE + ODR, 1 << 2);
    poke(PORT_B_BASE + BSRR, 0x80018001); // setting wins
    ck_assert(!board.outputs.backlight && !board.outputs.green);
    poke(PORT_A_BASE + MODER, fields(1 << 2, 1));
    poke(PORT_B_BASE + MODER, fields(0x8003, 1));
    ck_assert(board.outputs.backlight && board.outputs.green && board.outputs.buzzer);
    ck_assert(!board.outputs.red);
    poke_sized(PORT_B_BASE + BSRR + 2, 2, 0x8001);
    poke_sized(PORT_B_BASE + BSRR, 2, 2);
    ck_assert(board.outputs.red && !board.outputs.green && !board.outputs.buzzer);
    ck_assert_uint_eq(peek(PORT_B_BASE + ODR), 2);
    ck_assert_uint_eq(peek(PORT_B_BASE + BSRR), 0);
    ck_assert_uint_eq(peek(PORT_B_BASE + IDR) & 0x8003, 2);
    probe_stop();
}
END_TEST

// Drives one side of the matrix, and returns the pins of the other that go against their pull.
static uint32_t scan(uint32_t driven, uint32_t sensed, bool high)
{
    poke(PORT_C_BASE + ODR, high ? driven : 0);
    poke(PORT_C_BASE + MODER, fields(driven, 1));
    poke(PORT_C_BASE + PUPDR, fields(sensed, high ? 2 : 1));
    return (peek(PORT_C_BASE + IDR) ^ (high ? 0 : sensed)) & sensed;
}

START_TEST(each_key_joins_its_row_and_column_in_both_directions)
{
    probe_start();
    for (uint32_t round = 0; round < 2 * PAD_LIGHT; round++) {
        uint32_t key = round / 2;
        bool high = round % 2 != 0;
        uint32_t row = 1U << key / 4;
        uint32_t column = 0x20U << key % 4;
        board.contacts.closed = 1U << key;
        ck_assert_uint_eq(scan(ROWS, COLUMNS, high), column);
        ck_assert_uint_eq(scan(COLUMNS, ROWS, high), row);
        ck_assert_uint_eq(scan(ROWS & ~row, COLUMNS, high), 0);
    }
    board.contacts.closed = 1U << PAD_A1 | 1U << PAD_E5 | 1U << PAD_F6;
    ck_assert_uint_eq(scan(1, COLUMNS, false), 0x60); // B2 is a ghost
    poke(PORT_C_BASE + OTYPER, ROWS);
    ck_assert_uint_eq(scan(ROWS, COLUMNS, true), 0);
    probe_stop();
}
END_TEST

static void send(bool is_data, uint32_t byte, int64_t wait)
{
    poke(PORT_B_BASE + ODR, 1 << 6); // only what is there when E falls counts
    poke(PORT_B_BASE + ODR, byte << 7 | 1 << 6 | (uint32_t)is_data << 5);
    poke(PORT_B_BASE + BSRR, 1 << (16 + 6));
    probe_pass(wait);
}

START_TEST(the_lcd_latches_on_the_falling_edge)
{
    probe_start();
    poke(PORT_B_BASE + MODER, fields(0x7FE0, 1));
    probe_pass(20 * MILLISECOND);
    send(false, 0x38, 6 * MILLISECOND);
    send(false, 0x38, 150 * MICROSECOND);
    send(false, 0x38, 150 * MICROSECOND);
    send(false, 0x0C, 80 * MICROSECOND);
    send(false, 0x01, 3 * MILLISECOND);
    send(false, 0x80 + 19, 80 * MICROSECOND);
    send(true, 0xFF, 80 * MICROSECOND);
    send(true, 0x00, 80 * MICROSECOND); // runs on into the third row
    send(false, 0x80 + 0x40 + 19, 80 * MICROSECOND);
    send(true, 'a', 80 * MICROSECOND);
    send(true, 'b', 80 * MICROSECOND);
    send(false, 0x40, 80 * MICROSECOND);
    send(true, 0x15, 5 * MILLISECOND);
    const struct lcd_frame *frame = &board.frame;
    ck_assert(frame->codes[0][19] == 0xFF && frame->codes[2][0] == 0x00);
    ck_assert(frame->codes[1][19] == 'a' && frame->codes[3][0] == 'b');
    ck_assert_uint_eq(frame->custom[0][0], 0x15);
    ck_assert_uint_eq(board.lcd.lost_bytes, 0);
    probe_stop();
}
END_TEST

START_TEST(the_dac_sets_the_contrast)
{
    probe_start();
    poke(0x40007408, 930);
    ck_assert_uint_eq(board.contrast, 0);
    poke(0x40007400, 1);
    ck_assert_uint_eq(board.contrast, 50);
    poke(0x40007408, 0);
    ck_assert_uint_eq(board.contrast, 100);
    poke(0x40007408, 1861);
    ck_assert_uint_eq(board.contrast, 0);
    poke(0x40007408, 4095);
    ck_assert_uint_eq(board.contrast, 0);
    probe_stop();
}
END_TEST

START_TEST(the_adc_reads_the_supply_with_a_noisy_lowest_bit)
{
    probe_start();
    uint32_t odd = 0;
    for (int i = 0; i < 100; i++) {
        poke(0x40012008, 1 << 30 | 1);
        probe_pass(10 * MILLISECOND);
        uint32_t code = peek(0x4001204C);
        ck_assert(code >= 5000 * 4095 / 9900 - 1 && code <= 5000 * 4095 / 9900 + 1);
        ck_assert_uint_eq(peek(0x4001204C), code);
        odd += code & 1;
    }
    ck_assert(odd > 20 && odd < 80);
    ck_assert_uint_eq(peek(0x40012008), 1);
    probe_stop();
}
END_TEST

START_TEST(the_serial_line_needs_its_pin_and_takes_its_time)
{
    probe_start();
    poke(0x40011008, 32); // 500,000 baud
    poke(0x4001100C, 0x2008);
    poke(0x40011004, 'x');
    probe_pass(MILLISECOND);
    poke(PORT_A_BASE + MODER, fields(1 << 9, 2));
    poke(PORT_A_BASE + 0x24, 7 << 4);
    poke(0x40011004, 'y');
    probe_pass(16 * MICROSECOND);
    ck_assert_str_eq(probe_received(), "");
    ck_assert_uint_eq(peek(0x40011000), 0);
    probe_pass(MICROSECOND);
    ck_assert_str_eq(probe_received(), "y");
    ck_assert_uint_eq(peek(0x40011000), 0xC0);
    probe_stop();
}
END_TEST

TEST_MAIN(the_debug_port_has_its_reset_values_and_the_board_id_is_open,
          outputs_light_and_sound_only_while_they_are_outputs,
          each_key_joins_its_row_and_column_in_both_directions, the_lcd_latches_on_the_falling_edge,
          the_dac_sets_the_contrast, the_adc_reads_the_supply_with_a_noisy_lowest_bit,
          the_serial_line_needs_its_pin_and_takes_its_time)
