#include "screen.h"

#include <string.h>

void screen_clear(struct screen *screen)
{
    *screen = (struct screen){.has_cursor = false};
    memset(screen->cells, ' ', sizeof screen->cells);
}

int32_t screen_text_width(const char *text)
{
    int32_t width = 0;
    while (width < SCREEN_COLUMNS && text[width] != '\0') {
        width++;
    }
    return width;
}

int32_t screen_write(struct screen *screen, int32_t row, int32_t column, const char *text)
{
    while (*text != '\0' && column < SCREEN_COLUMNS) {
        screen->cells[row][column++] = *text++;
    }
    return column;
}

void screen_write_right(struct screen *screen, int32_t row, const char *text)
{
    screen_write(screen, row, SCREEN_COLUMNS - screen_text_width(text), text);
}

void screen_write_centred(struct screen *screen, int32_t row, const char *text)
{
    screen_write(screen, row, (SCREEN_COLUMNS - screen_text_width(text)) / 2, text);
}

void screen_place_cursor(struct screen *screen, int32_t row, int32_t column)
{
    screen->has_cursor = true;
    screen->cursor_row = (uint8_t)row;
    screen->cursor_column = (uint8_t)column;
}
