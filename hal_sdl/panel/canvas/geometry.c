#include "geometry.h"

struct point box_centre(struct box box)
{
    return (struct point){box.x + box.w / 2, box.y + box.h / 2};
}

bool box_contains(struct box box, struct point point)
{
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y &&
           point.y < box.y + box.h;
}

struct box box_around(struct point centre, float w, float h)
{
    return (struct box){centre.x - w / 2, centre.y - h / 2, w, h};
}

struct box box_moved(struct box box, float x, float y)
{
    return (struct box){box.x + x, box.y + y, box.w, box.h};
}

struct box box_inset(struct box box, float margin)
{
    return box_around(box_centre(box), box.w - 2 * margin, box.h - 2 * margin);
}

struct box box_cut_left(struct box *box, float w)
{
    struct box strip = {box->x, box->y, w, box->h};
    box->x += w;
    box->w -= w;
    return strip;
}

struct box box_cut_right(struct box *box, float w)
{
    box->w -= w;
    return (struct box){box->x + box->w, box->y, w, box->h};
}

struct box box_cut_top(struct box *box, float h)
{
    struct box strip = {box->x, box->y, box->w, h};
    box->y += h;
    box->h -= h;
    return strip;
}

struct box box_cut_bottom(struct box *box, float h)
{
    box->h -= h;
    return (struct box){box->x, box->y + box->h, box->w, h};
}

struct box box_column(struct box box, int index, int count, float gap)
{
    float pitch = (box.w + gap) / (float)count;
    return (struct box){box.x + pitch * (float)index, box.y, pitch - gap, box.h};
}

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

static int greater(int a, int b)
{
    return a > b ? a : b;
}

struct pixel_area area_intersection(struct pixel_area a, struct pixel_area b)
{
    return (struct pixel_area){greater(a.left, b.left), greater(a.top, b.top),
                               lesser(a.right, b.right), lesser(a.bottom, b.bottom)};
}

struct pixel_area area_union(struct pixel_area a, struct pixel_area b)
{
    if (area_is_empty(a) || area_is_empty(b)) {
        return area_is_empty(a) ? b : a;
    }
    return (struct pixel_area){lesser(a.left, b.left), lesser(a.top, b.top),
                               greater(a.right, b.right), greater(a.bottom, b.bottom)};
}

bool area_is_empty(struct pixel_area area)
{
    return area.right <= area.left || area.bottom <= area.top;
}

float clamped(float value, float lowest, float highest)
{
    float raised = value > lowest ? value : lowest;
    return raised < highest ? raised : highest;
}

uint32_t colour_mix(uint32_t a, uint32_t b, float share)
{
    uint32_t weight = (uint32_t)(clamped(share, 0, 1) * 256);
    uint32_t mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t sum = (a >> shift & 0xFF) * (256 - weight) + (b >> shift & 0xFF) * weight;
        mixed |= (sum + 128) / 256 << shift;
    }
    return mixed;
}

uint32_t colour_faded(uint32_t colour, float opacity)
{
    return colour_mix(colour & ~0xFFU, colour, opacity);
}
