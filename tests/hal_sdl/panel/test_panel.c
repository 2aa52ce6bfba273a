#include "front_panel.h"
#include "lcd_font.h"
#include "lcd_glass.h"
#include "suite.h"

#include <string.h>

START_TEST(each_printable_character_has_dots_of_its_own)
{
    for (int code = '!'; code <= 0x7F; code++) {
        for (int other = ' '; other < code; other++) {
            ck_assert_msg(memcmp(lcd_font[code], lcd_font[other], 8) != 0, "%02X", code);
        }
        ck_assert_uint_eq(lcd_font[code][7], 0); // the cursor's row
    }
    ck_assert_mem_eq(lcd_font['L'], "\x10\x10\x10\x10\x10\x10\x1F", 8);
    ck_assert_mem_eq(lcd_font[0xFF], "\x1F\x1F\x1F\x1F\x1F\x1F\x1F\x1F", 8);
}
END_TEST

START_TEST(a_cell_shows_custom_characters_and_the_cursors)
{
    struct lcd_frame frame = {.cursor_row = 2, .cursor_column = 5, .underline = true};
    uint8_t dots[LCD_GLYPH_ROWS];
    memcpy(frame.custom[3], "\1\2\3\4\5\6\7\10", LCD_GLYPH_ROWS);
    frame.codes[2][4] = 8 + 3;
    frame.codes[2][5] = 3;
    lcd_glass_cell(&frame, 2, 4, 0, dots);
    ck_assert_mem_eq(dots, "\1\2\3\4\5\6\7\10", LCD_GLYPH_ROWS);
    lcd_glass_cell(&frame, 2, 5, 0, dots);
    ck_assert_mem_eq(dots, "\1\2\3\4\5\6\7\37", LCD_GLYPH_ROWS);
    frame.blink = true;
    lcd_glass_cell(&frame, 2, 5, 0, dots);
    ck_assert_uint_eq(dots[0], 0x1F);
    lcd_glass_cell(&frame, 2, 5, 500 * MILLISECOND, dots);
    ck_assert_uint_eq(dots[0], 1);
}
END_TEST

// Returns where the picture differs from the last one.
static struct pixel_area redraw(struct canvas *canvas, const struct board *board)
{
    canvas_begin(canvas, (int)FRONT_PANEL_WIDTH, (int)FRONT_PANEL_HEIGHT, 1);
    canvas_fill(canvas, (struct box){0, 0, FRONT_PANEL_WIDTH, FRONT_PANEL_HEIGHT}, 0, COLOUR_BLACK);
    front_panel_draw(canvas, board);
    return canvas_finish(canvas);
}

// Of the green in a strip across the display's first row.
static uint32_t brightness(struct canvas *canvas, const struct board *board)
{
    redraw(canvas, board);
    const struct picture *picture = canvas_picture(canvas);
    uint32_t sum = 0;
    for (int x = 100; x < 300; x++) {
        sum += picture->pixels[110 * picture->width + x] >> 8 & 0xFF;
    }
    return sum;
}

START_TEST(contrast_and_backlight_show_on_the_glass)
{
    static struct board board = {.frame = {.on = true}, .contrast = 50};
    struct canvas *canvas = canvas_create();
    uint32_t blank = brightness(canvas, &board);
    board.contrast = 100;
    ck_assert_uint_lt(brightness(canvas, &board), blank * 9 / 10);
    memset(board.frame.codes, 0xFF, sizeof board.frame.codes);
    uint32_t dark = brightness(canvas, &board);
    ck_assert_uint_lt(dark, blank / 2);
    board.contrast = 0;
    uint32_t faint = brightness(canvas, &board);
    ck_assert(faint > dark && faint < blank);
    board.outputs.backlight = true;
    ck_assert_uint_gt(brightness(canvas, &board), faint);
    canvas_destroy(canvas);
}
END_TEST

START_TEST(each_key_moves_where_it_is_clicked_and_the_leds_light)
{
    static struct board board;
    struct canvas *canvas = canvas_create();
    redraw(canvas, &board);
    for (enum pad_key key = 0; key < PAD_KEY_COUNT; key++) {
        board.keys |= 1U << key;
        struct pixel_area changed = redraw(canvas, &board);
        struct box box = {(float)changed.left, (float)changed.top,
                          (float)(changed.right - changed.left),
                          (float)(changed.bottom - changed.top)};
        ck_assert(box_contains(box, box_centre(front_panel_key(key))));
        ck_assert_float_lt(box.w, 2 * front_panel_key(key).w);
    }
    board.outputs.green = true;
    int green_at = redraw(canvas, &board).left;
    board.outputs.red = true;
    ck_assert_int_gt(green_at, 0);
    ck_assert_int_gt(redraw(canvas, &board).left, green_at);
    canvas_destroy(canvas);
}
END_TEST

TEST_MAIN(each_printable_character_has_dots_of_its_own,
          a_cell_shows_custom_characters_and_the_cursors, contrast_and_backlight_show_on_the_glass,
          each_key_moves_where_it_is_clicked_and_the_leds_light)
