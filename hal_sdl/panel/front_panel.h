// The device as seen from above: case, display, LEDs, keys and main switch. It only looks at the
// board. Measures are in panel units, from the case's top left corner.
#pragma once

#include "board.h"
#include "canvas.h"
#include "problem.h"

#define FRONT_PANEL_WIDTH 432.0F
#define FRONT_PANEL_HEIGHT 628.0F

void front_panel_draw(struct canvas *canvas, const struct board *board);

// Where to click.
struct box front_panel_key(enum pad_key key);
struct box front_panel_switch(enum power_source position);

// The panel on its desk as a PNG file, at two pixels a unit. Needs no display and no SDL_Init.
bool front_panel_save_png(const struct board *board, const char *path, struct problem *problem);
