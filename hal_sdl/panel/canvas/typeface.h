// DejaVu Sans, compiled in, as cached coverage masks.
//
// Glyphs are drawn four times too large and averaged down. So they come in any size and at
// quarter-pixel positions, and a text's width is exactly proportional to its size: a layout that
// fits at one zoom fits at all.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define GLYPH_OVERSAMPLING 4

enum typeface_cut {
    CUT_REGULAR,
    CUT_BOLD,
    CUT_INTERIOR, // what a regular glyph's outline encloses: the body of a chess piece
};

struct glyph_name {
    uint32_t character;
    enum typeface_cut cut;
    int size;  // in quarter pixels
    int phase; // quarter pixels to the right, 0 to 3
};

struct glyph {
    struct glyph_name name;
    uint8_t *coverage;
    int left, top; // from the pen, which is on the baseline
    int width, height;
};

struct typeface *typeface_open(void);
void typeface_close(struct typeface *typeface);

// How far the pen moves over the character, and what it gives back before the next, in sizes.
float typeface_advance(struct typeface *typeface, enum typeface_cut cut, uint32_t character,
                       uint32_t next);

// The coverage stays valid until typeface_trim() returns true.
struct glyph typeface_glyph(struct typeface *typeface, struct glyph_name name);

// Empties the cache if it has grown large, and says whether it did.
bool typeface_trim(struct typeface *typeface);
