// Builds a short text, in place of printf. Start with `struct line line = {0}`.
// `text` always ends in a NUL, and what does not fit is dropped.
#pragma once

#include <stdint.h>

#define LINE_SIZE 44

struct line {
    char text[LINE_SIZE];
    uint32_t length;
};

void line_add(struct line *line, const char *text);
void line_add_char(struct line *line, char character); // adds nothing for a NUL
void line_add_square(struct line *line, int32_t square);

// Padded with spaces on the left, to at least `width` characters.
void line_add_number(struct line *line, uint32_t number, uint32_t width);

// Always with a sign: +0, -3.
void line_add_signed(struct line *line, int32_t number);

// +0.35
void line_add_pawns(struct line *line, int32_t centipawns);

// M:SS or H:MM:SS
void line_add_clock(struct line *line, uint32_t seconds);

// 0x and eight digits.
void line_add_hex(struct line *line, uint32_t number);

// Adds spaces up to this length.
void line_pad(struct line *line, uint32_t length);
