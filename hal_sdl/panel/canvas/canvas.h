// Smooth shapes and text in a picture in memory. It needs no display.
//
// The caller describes the whole frame each time, between canvas_begin() and canvas_finish(), and
// never has to track what has changed: the canvas keeps a checksum of the shapes that touch each
// tile, and paints only the tiles whose checksum is new. A frame must cover the whole picture.
//
// Measures are in the units of the present view. Straight edges fall on whole pixels.
#pragma once

#include "geometry.h"
#include "raster.h"
#include "typeface.h"

struct canvas_view {
    struct point origin; // in pixels
    float zoom;          // pixels per unit
    struct pixel_area clip;
};

// NULL on failure, with the reason in SDL_GetError().
struct canvas *canvas_create(void);
void canvas_destroy(struct canvas *canvas);

// Starts a frame of this many pixels, with a view of the whole.
void canvas_begin(struct canvas *canvas, int width, int height, float zoom);

// Paints, and returns the area that holds all changes since the last frame.
struct pixel_area canvas_finish(struct canvas *canvas);

const struct picture *canvas_picture(const struct canvas *canvas);

// The picture as the bytes of a PNG file, which the caller frees. It fails as canvas_create does.
uint8_t *canvas_encode_png(const struct canvas *canvas, size_t *size);

// --- Views. Both changes return the former view, for canvas_restore().

struct canvas_view canvas_enter(struct canvas *canvas, struct point origin, float zoom);
struct canvas_view canvas_clip(struct canvas *canvas, struct box box);
void canvas_restore(struct canvas *canvas, struct canvas_view view);
struct canvas_view canvas_view(const struct canvas *canvas);

// --- Shapes. `radius` rounds the corners.

void canvas_fill(struct canvas *canvas, struct box box, float radius, uint32_t colour);
void canvas_gradient(struct canvas *canvas, struct box box, float radius, uint32_t top,
                     uint32_t bottom);

// The outline lies inside the box and is at least a pixel wide.
void canvas_outline(struct canvas *canvas, struct box box, float radius, float width, uint32_t top,
                    uint32_t bottom);

// A box whose edge fades over `blur`: a shadow or a glow.
void canvas_blur(struct canvas *canvas, struct box box, float radius, float blur, uint32_t colour);

void canvas_disc(struct canvas *canvas, struct point centre, float radius, uint32_t colour);
void canvas_line(struct canvas *canvas, struct point from, struct point to, float width,
                 uint32_t colour);
void canvas_triangle(struct canvas *canvas, struct point a, struct point b, struct point c,
                     uint32_t colour);

// A character of a dot display. The pitch is rounded to whole pixels, so all dots are alike.
void canvas_dots(struct canvas *canvas, struct point centre, float pitch,
                 const uint8_t rows[DOT_ROWS], uint32_t on, uint32_t off);

// One character, from the left end of its baseline. canvas_text.h builds on it.
void canvas_glyph(struct canvas *canvas, struct point pen, uint32_t character,
                  enum typeface_cut cut, float size, uint32_t colour);
struct typeface *canvas_typeface(const struct canvas *canvas);
