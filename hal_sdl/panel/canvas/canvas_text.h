// Lines and paragraphs of UTF-8 on a canvas. Text never leaves the box that it is given.
#pragma once

#include "canvas.h"

enum text_align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
};

struct text_style {
    float size;
    uint32_t colour;
    enum text_align align;
    enum typeface_cut cut;
    float tracking; // extra room between letters
};

float canvas_text_width(const struct canvas *canvas, struct text_style style, const char *text);

// One line, with its capitals centred in the box's height. If too long, it ends in an ellipsis.
void canvas_text(struct canvas *canvas, struct box box, struct text_style style, const char *text);

// Wraps at spaces and newlines, and inside a word only if that is wider than the box. If the box
// is too low, its last line ends in an ellipsis. Returns the height used.
float canvas_paragraph(struct canvas *canvas, struct box box, struct text_style style,
                       const char *text);
float canvas_paragraph_height(const struct canvas *canvas, float width, struct text_style style,
                              const char *text);
