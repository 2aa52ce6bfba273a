// Draws a position: with the mover below, flipped, and as a count of material.
#pragma once

#include "chess.h"
#include "screen.h"

#define POSITION_PAGES 3

void position_page_draw(struct screen *screen, const struct position *position, int32_t page);
