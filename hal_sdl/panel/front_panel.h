// The device as seen from above: case, display, LEDs, keys and main switch. It only looks at the
// board. Measures are in panel units, from the case's top left corner.
#pragma once

#include "board.h"
#include "canvas.h"

#define FRONT_PANEL_WIDTH 432.0F
#define FRONT_PANEL_HEIGHT 628.0F

void front_panel_draw(struct canvas *canvas, const struct board *board);

// Where to click.
struct box front_panel_key(enum pad_key key);
struct box front_panel_switch(enum power_source position);

// The panel on a table, at two pixels a unit, as canvas_encode_png gives it. Needs no display and
// no SDL_Init.
uint8_t *front_panel_encode_png(const struct board *board, size_t *size);
