#include "woodwork.h"

#include "seeded.h"

#define GRAIN_STREAKS 90

static void draw_grain(struct canvas *canvas, struct box slab, float radius)
{
    struct seeded random = seeded_stream(0, 0);
    for (int i = 0; i < GRAIN_STREAKS; i++) {
        float x = slab.w * (float)seeded_between(&random, 5, 992) / 1000;
        float width = (float)seeded_between(&random, 1, 2);
        float strength = (float)seeded_between(&random, 4, 16) / 100;
        // Near the sides a streak stops short of the rounded corner.
        float from_side = x < slab.w / 2 ? x : slab.w - x;
        float end = 1 + clamped(radius - from_side, 0, radius);
        struct box streak = {slab.x + x, slab.y + end, width, slab.h - 2 * end};
        uint32_t strong = colour_faded(i % 3 == 0 ? 0xC8935CFF : 0x1E0F06FF, strength);
        uint32_t weak = colour_faded(strong, 0.2F);
        canvas_gradient(canvas, streak, 0, i % 2 == 0 ? strong : weak, i % 2 == 0 ? weak : strong);
    }
}

void woodwork_draw(struct canvas *canvas, struct box slab, float radius)
{
    canvas_blur(canvas, box_moved(slab, 0, 6), radius, 24, 0x00000090);
    canvas_gradient(canvas, slab, radius, 0x70492FFF, 0x52331FFF);
    draw_grain(canvas, slab, radius);
    canvas_outline(canvas, slab, radius, 1, 0xFFE2C048, 0x00000070);
}
