#include "board.h"
#include "suite.h"

static struct board board;

static void pass(int64_t duration)
{
    int64_t end = board.now + duration;
    while (board.now < end) {
        board_advance(&board, end);
    }
}

static void command(uint8_t byte)
{
    board_write_lcd(&board, false, byte);
    pass(2 * MILLISECOND);
}

static void data(uint8_t byte)
{
    board_write_lcd(&board, true, byte);
    pass(40 * MICROSECOND);
}

static void write_text(const char *text)
{
    while (*text != '\0') {
        data((uint8_t)*text++);
    }
}

static void switch_on(void)
{
    board_init(&board, &(struct board_setup){.seed = 1});
    pass(20 * MILLISECOND);
    command(0x38);
    command(0x0C);
}

static const char *row(int index)
{
    static char text[LCD_ROW_TEXT_SIZE];
    pass(4 * MILLISECOND);
    lcd_frame_row_text(&board.frame, index, text);
    return text;
}

START_TEST(text_runs_through_rows_1_3_2_4_and_round)
{
    switch_on();
    write_text("first               third               second              fourth              F");
    ck_assert_str_eq(row(0), "First               ");
    ck_assert_str_eq(row(1), "second              ");
    ck_assert_str_eq(row(2), "third               ");
    ck_assert_str_eq(row(3), "fourth              ");
    command(0x80 | 0x55);
    write_text("O");
    ck_assert_str_eq(row(3), "fOurth              ");
    command(0x01);
    ck_assert_str_eq(row(3), "                    ");
}
END_TEST

START_TEST(a_frame_is_complete_after_4_ms_of_quiet)
{
    switch_on();
    pass(SECOND);
    board_write_lcd(&board, true, 'x');
    pass(4 * MILLISECOND - 1);
    ck_assert_int_eq(board.frame.codes[0][0], ' ');
    pass(1);
    ck_assert_int_eq(board.frame.codes[0][0], 'x');
}
END_TEST

START_TEST(bytes_are_lost_while_it_is_busy)
{
    switch_on();
    board_write_lcd(&board, false, 0x01);
    pass(MILLISECOND);
    write_text("a");
    pass(MILLISECOND);
    board_write_lcd(&board, true, 'b');
    board_write_lcd(&board, true, 'c');
    ck_assert_str_eq(row(0), "b                   ");
    ck_assert_uint_eq(board.lcd.lost_bytes, 2);
}
END_TEST

START_TEST(entry_mode_and_shifts_move_cursor_and_display)
{
    switch_on();
    command(0x83);
    command(0x04); // right to left
    write_text("abc");
    ck_assert_str_eq(row(0), " cba                ");
    command(0x1C); // display to the right
    ck_assert_str_eq(row(0), "  cba               ");
    command(0x02); // home
    command(0x14); // cursor to the right
    command(0x0E);
    ck_assert_str_eq(row(0), " cba                ");
    ck_assert(board.frame.underline && !board.frame.blink);
    ck_assert_int_eq(board.frame.cursor_column, 1);
    command(0x07); // the display follows the text
    write_text("x");
    ck_assert_str_eq(row(0), "xba                 ");
}
END_TEST

static void define_glyph(uint8_t code, const uint8_t rows[LCD_GLYPH_ROWS])
{
    command((uint8_t)(0x40 + code * LCD_GLYPH_ROWS));
    for (int i = 0; i < LCD_GLYPH_ROWS; i++) {
        data(rows[i]);
    }
}

START_TEST(custom_characters_read_by_their_shape_and_change_in_place)
{
    switch_on();
    data(0x00);
    write_text("\x08\xFF\x7F\x7E");
    define_glyph(0, (const uint8_t[]){0, 0, 0, 0x07, 0x04, 0x04, 0x04, 0x04});
    ck_assert_str_eq(row(0), "┌┌█←→               ");
    define_glyph(0, (const uint8_t[]){0x06, 0x06, 0x1E, 0x1E, 0, 0, 0, 0});
    ck_assert_str_eq(row(0), "┘┘█←→               ");
    define_glyph(0, (const uint8_t[]){0x15, 0x0A, 0x15, 0x0A, 0x15, 0x0A, 0x15, 0x0A});
    ck_assert_str_eq(row(0), "▒▒█←→               ");
}
END_TEST

START_TEST(it_keeps_its_text_when_off_and_over_a_reset_but_not_without_power)
{
    switch_on();
    write_text("kept");
    command(0x08);
    ck_assert_str_eq(row(0), "                    ");
    ck_assert(!board.frame.on);
    board_reset(&board, RESET_PIN);
    command(0x0C);
    ck_assert_str_eq(row(0), "kept                ");
    board_switch(&board, POWER_USB);
    pass(20 * MILLISECOND);
    command(0x0C);
    ck_assert_str_eq(row(0), "                    ");
}
END_TEST

static void send_halves(bool is_data, uint8_t byte)
{
    ck_assert(!board_strobe_lcd(&board, is_data, byte & 0xF0, 0xF0));
    ck_assert(!board_strobe_lcd(&board, is_data, (uint8_t)(byte << 4), 0xF0));
    pass(60 * MICROSECOND);
}

// By the datasheet's sequence, which must work from any state.
static void choose_four_bits(void)
{
    static const uint8_t halves[] = {0x30, 0x30, 0x30, 0x20};
    for (size_t i = 0; i < sizeof halves; i++) {
        ck_assert(!board_strobe_lcd(&board, false, halves[i], 0xF0));
        pass(5 * MILLISECOND);
    }
    send_halves(false, 0x28);
}

START_TEST(the_four_bit_bus_takes_the_high_half_first_and_can_be_left)
{
    switch_on();
    choose_four_bits();
    send_halves(true, 'a');
    choose_four_bits();
    send_halves(false, 0xC1);
    send_halves(true, 'b');
    ck_assert(!board_strobe_lcd(&board, false, 0x80, 0xF0)); // a reset comes between the halves
    choose_four_bits();
    send_halves(false, 0xC2);
    send_halves(true, 'c');
    for (int i = 0; i < 3; i++) {
        command(0x38);
    }
    data('d');
    ck_assert_str_eq(row(0), "a                   ");
    ck_assert_str_eq(row(1), " bcd                ");
}
END_TEST

START_TEST(the_wrong_bus_width_is_objected_to)
{
    switch_on();
    ck_assert(board_strobe_lcd(&board, true, 0x40, 0xF0) == HD44780_HALVES_ON_8_BIT_BUS);
    pass(MILLISECOND);
    command(0x28);
    command(0x28);
    ck_assert(board_strobe_lcd(&board, false, 0x28, 0xFF) == HD44780_BYTES_ON_4_BIT_BUS);
    pass(MILLISECOND);
    command(0xC0);
    write_text("ab");
    ck_assert_str_eq(row(1), "ab                  ");
}
END_TEST

TEST_MAIN(the_four_bit_bus_takes_the_high_half_first_and_can_be_left,
          the_wrong_bus_width_is_objected_to, text_runs_through_rows_1_3_2_4_and_round,
          a_frame_is_complete_after_4_ms_of_quiet, bytes_are_lost_while_it_is_busy,
          entry_mode_and_shifts_move_cursor_and_display,
          custom_characters_read_by_their_shape_and_change_in_place,
          it_keeps_its_text_when_off_and_over_a_reset_but_not_without_power)
