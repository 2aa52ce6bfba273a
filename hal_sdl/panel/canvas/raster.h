// Turns shapes into pixels. Edges are smoothed by each pixel's distance from the outline.
// All measures here are pixels.
#pragma once

#include "geometry.h"

#include <stddef.h>

// Opaque pixels, 0x00RRGGBB, row after row.
struct picture {
    uint32_t *pixels;
    int width, height;
};

enum shape_kind {
    SHAPE_BOX,
    SHAPE_LINE,
    SHAPE_TRIANGLE,
    SHAPE_DOTS,
    SHAPE_MASK,
};

#define DOT_COLUMNS 5
#define DOT_ROWS 8

// Shapes are compared by their bytes, so each one starts out zeroed.
struct shape {
    enum shape_kind kind;
    uint32_t colour;
    uint32_t second_colour;   // at a box's bottom; of the dots that are off
    struct pixel_area bounds; // nothing is painted outside
    union {
        struct {
            struct box extent;
            float radius;
            float stroke;   // the width of the outline; 0 fills the box
            float softness; // the width of the edge; 1 is sharp
        } box;
        struct {
            struct point from, to;
            float width;
        } line;
        struct point corners[3];
        struct {
            int x, y, pitch;
            uint8_t rows[DOT_ROWS]; // bit 4 is the leftmost dot
        } dots;
        struct {
            const uint8_t *coverage;
            int x, y, width;
        } mask;
    };
};

// Paints the part of the shape that lies in the area, which must lie in the picture.
void raster_paint(const struct picture *picture, const struct shape *shape, struct pixel_area area);
