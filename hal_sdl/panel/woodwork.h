// The walnut that the device's case and the chessboard's frame are made of.
#pragma once

#include "canvas.h"

// The desk that they stand on.
#define COLOUR_TABLE 0x1F2428FFU

// A slab with its grain and its shadow on the desk.
void woodwork_draw(struct canvas *canvas, struct box slab, float radius);
