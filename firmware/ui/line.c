#include "line.h"

#include "notation.h"

void line_add_char(struct line *line, char character)
{
    if (character != '\0' && line->length + 1 < LINE_SIZE) {
        line->text[line->length++] = character;
    }
}

void line_add(struct line *line, const char *text)
{
    while (*text != '\0') {
        line_add_char(line, *text++);
    }
}

void line_add_square(struct line *line, int32_t square)
{
    char name[NOTATION_SQUARE_SIZE];
    notation_write_square(square, name);
    line_add(line, name);
}

static void add_digits(struct line *line, uint32_t number, uint32_t base, uint32_t width, char fill)
{
    char reversed[10];
    uint32_t count = 0;
    do {
        reversed[count++] = "0123456789ABCDEF"[number % base];
        number /= base;
    } while (number > 0);
    for (; width > count; width--) {
        line_add_char(line, fill);
    }
    while (count > 0) {
        line_add_char(line, reversed[--count]);
    }
}

void line_add_number(struct line *line, uint32_t number, uint32_t width)
{
    add_digits(line, number, 10, width, ' ');
}

// Returns the number without it.
static uint32_t add_sign(struct line *line, int32_t number)
{
    line_add_char(line, number < 0 ? '-' : '+');
    return number < 0 ? 0U - (uint32_t)number : (uint32_t)number;
}

void line_add_signed(struct line *line, int32_t number)
{
    line_add_number(line, add_sign(line, number), 0);
}

void line_add_pawns(struct line *line, int32_t centipawns)
{
    uint32_t size = add_sign(line, centipawns);
    line_add_number(line, size / 100, 0);
    line_add_char(line, '.');
    add_digits(line, size % 100, 10, 2, '0');
}

void line_add_clock(struct line *line, uint32_t seconds)
{
    uint32_t hours = seconds / 3600;
    if (hours > 0) {
        line_add_number(line, hours, 0);
        line_add_char(line, ':');
    }
    add_digits(line, seconds / 60 % 60, 10, hours > 0 ? 2 : 0, '0');
    line_add_char(line, ':');
    add_digits(line, seconds % 60, 10, 2, '0');
}

void line_add_hex(struct line *line, uint32_t number)
{
    line_add(line, "0x");
    add_digits(line, number, 16, 8, '0');
}

void line_pad(struct line *line, uint32_t length)
{
    for (uint32_t at = line->length; at < length; at++) {
        line_add_char(line, ' ');
    }
}
