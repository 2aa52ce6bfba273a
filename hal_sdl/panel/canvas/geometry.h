// Points, boxes and colours. The origin is at the top left.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct point {
    float x, y;
};

struct box {
    float x, y, w, h;
};

// Whole pixels; `right` and `bottom` lie just outside.
struct pixel_area {
    int left, top, right, bottom;
};

struct point box_centre(struct box box);
bool box_contains(struct box box, struct point point);
struct box box_around(struct point centre, float w, float h);
struct box box_moved(struct box box, float x, float y);

// Smaller by this much on every side; larger if it is negative.
struct box box_inset(struct box box, float margin);

// Layout by cutting: each takes a strip off the box and returns the strip.
struct box box_cut_left(struct box *box, float w);
struct box box_cut_right(struct box *box, float w);
struct box box_cut_top(struct box *box, float h);
struct box box_cut_bottom(struct box *box, float h);

// One of `count` equal columns with gaps between them.
struct box box_column(struct box box, int index, int count, float gap);

struct pixel_area area_intersection(struct pixel_area a, struct pixel_area b);
struct pixel_area area_union(struct pixel_area a, struct pixel_area b);
bool area_is_empty(struct pixel_area area);

float clamped(float value, float lowest, float highest);

// A colour is 0xRRGGBBAA.
#define COLOUR_NONE 0x00000000U
#define COLOUR_BLACK 0x000000FFU
#define COLOUR_WHITE 0xFFFFFFFFU

// From `a` at 0 to `b` at 1.
uint32_t colour_mix(uint32_t a, uint32_t b, float share);
uint32_t colour_faded(uint32_t colour, float opacity);
