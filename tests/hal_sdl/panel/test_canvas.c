#include "canvas_text.h"
#include "suite.h"

#include <math.h>
#include <string.h>

#define SIZE 200

static const struct text_style white_text = {.size = 14, .colour = COLOUR_WHITE};

static struct canvas *new_canvas(void)
{
    struct canvas *canvas = canvas_create();
    ck_assert_ptr_nonnull(canvas);
    return canvas;
}

static void begin_black(struct canvas *canvas, float zoom)
{
    canvas_begin(canvas, SIZE, SIZE, zoom);
    canvas_fill(canvas, (struct box){0, 0, SIZE / zoom, SIZE / zoom}, 0, COLOUR_BLACK);
}

// The white in this area, in pixels.
static float ink(struct canvas *canvas, struct pixel_area area)
{
    canvas_finish(canvas);
    uint32_t sum = 0;
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            sum += canvas_picture(canvas)->pixels[y * SIZE + x] & 0xFF;
        }
    }
    return (float)sum / 255;
}

static const struct pixel_area all = {0, 0, SIZE, SIZE};

START_TEST(shapes_cover_their_true_area)
{
    struct canvas *canvas = new_canvas();
    begin_black(canvas, 2);
    canvas_disc(canvas, (struct point){50.2F, 49.7F}, 20, COLOUR_WHITE);
    ck_assert_float_eq_tol(ink(canvas, all), (float)M_PI * 40 * 40, 4);
    begin_black(canvas, 1);
    canvas_fill(canvas, (struct box){10, 10, 150, 100}, 20, COLOUR_WHITE);
    ck_assert_float_eq_tol(ink(canvas, all), 15000 - (4 - (float)M_PI) * 400, 4);
    begin_black(canvas, 1);
    canvas_outline(canvas, (struct box){10, 10, 100, 50}, 0, 2, COLOUR_WHITE, COLOUR_WHITE);
    ck_assert_float_eq_tol(ink(canvas, all), 100 * 50 - 96 * 46, 1);
    begin_black(canvas, 1);
    canvas_triangle(canvas, (struct point){10, 10}, (struct point){10, 110}, (struct point){90, 50},
                    COLOUR_WHITE);
    ck_assert_float_eq_tol(ink(canvas, all), 4000, 4);
    canvas_destroy(canvas);
}
END_TEST

static struct pixel_area draw_scene(struct canvas *canvas, int step)
{
    float shift = (float)step * 7.3F;
    begin_black(canvas, 1.25F);
    canvas_gradient(canvas, (struct box){5, 5, 140, 90}, 12, 0xFF0000FF, 0x0000FF80);
    canvas_blur(canvas, (struct box){shift, 30, 20, 20}, 4, 12, 0x00FF0080);
    canvas_line(canvas, (struct point){10, shift}, (struct point){30, 20}, 3, 0xFFFF00C0);
    canvas_text(canvas, (struct box){4, 20, 30, 20}, white_text, step % 2 == 0 ? "e4" : "d4");
    return canvas_finish(canvas);
}

START_TEST(painting_only_the_changes_gives_the_same_picture)
{
    struct canvas *reused = new_canvas();
    for (int step = 0; step < 12; step++) {
        struct canvas *fresh = new_canvas();
        struct pixel_area changed = draw_scene(reused, step);
        draw_scene(fresh, step);
        ck_assert(memcmp(canvas_picture(reused)->pixels, canvas_picture(fresh)->pixels,
                         sizeof(uint32_t) * SIZE * SIZE) == 0);
        ck_assert(step == 0 || changed.bottom < SIZE);
        ck_assert(area_is_empty(draw_scene(reused, step)));
        canvas_destroy(fresh);
    }
    canvas_destroy(reused);
}
END_TEST

START_TEST(text_stays_in_its_box)
{
    static const char *const texts[] = {
        "several words that go on and on, for many more lines than there is room for in the box",
        "/one/word/that/is/far/wider/than/the/box/and/has/to/be/broken/somewhere/or/other",
        "broken \xE2\x99 and stray \x80\xFF bytes, ♞, \xF4\x8F\xBF\xBF and a cut one \xF0",
    };
    struct canvas *canvas = new_canvas();
    for (int i = 0; i < 3; i++) {
        begin_black(canvas, 1);
        canvas_paragraph(canvas, (struct box){50, 50, 100, 60}, white_text, texts[i]);
        canvas_text(canvas, (struct box){50, 110, 100, 20}, white_text, texts[i]);
        canvas_text(canvas, (struct box){0, 0, 100, 20}, white_text, "");
        ck_assert_float_gt(ink(canvas, all), 300);
        ck_assert_float_eq(ink(canvas, (struct pixel_area){48, 50, 152, 130}), ink(canvas, all));
    }
    canvas_destroy(canvas);
}
END_TEST

START_TEST(a_pieces_interior_fills_its_outline)
{
    const uint32_t white_rook = 0x2656;
    struct canvas *canvas = new_canvas();
    const struct pixel_area middle = {88, 110, 92, 114};
    begin_black(canvas, 1);
    canvas_glyph(canvas, (struct point){45, 150}, white_rook, CUT_REGULAR, 100, COLOUR_WHITE);
    ck_assert_float_eq(ink(canvas, middle), 0);
    canvas_glyph(canvas, (struct point){45, 150}, white_rook, CUT_INTERIOR, 100, COLOUR_WHITE);
    ck_assert_float_eq(ink(canvas, middle), 16);
    canvas_destroy(canvas);
}
END_TEST

TEST_MAIN(shapes_cover_their_true_area, painting_only_the_changes_gives_the_same_picture,
          text_stays_in_its_box, a_pieces_interior_fills_its_outline)
