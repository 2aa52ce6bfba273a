// The character ROM, generated from assets/lcd-font.txt.
#pragma once

#include <stdint.h>

// For each code its rows from the top; bit 4 is the left dot.
extern const uint8_t lcd_font[256][8];
