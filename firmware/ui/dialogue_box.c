#include "dialogue_box.h"

#include "keypad.h"

#include <string.h>

static const struct {
    uint32_t key;
    const char *label;
} key_labels[] = {{KEYS(EN), "<EN>"}, {KEYS(CL), "<CL>"}, {KEYS(POS), "<POS>"}};

static void draw_row(struct screen *screen, int32_t row, char left, char fill, char right,
                     const char *text)
{
    memset(screen->cells[row], fill, SCREEN_COLUMNS);
    screen_write_centred(screen, row, text);
    screen->cells[row][0] = left;
    screen->cells[row][SCREEN_COLUMNS - 1] = right;
}

void dialogue_box_draw(struct screen *screen, const struct dialogue *dialogue)
{
    struct line keys = {0};
    for (uint32_t i = 0; i < sizeof key_labels / sizeof key_labels[0]; i++) {
        if ((dialogue->keys & key_labels[i].key) != 0) {
            line_add(&keys, keys.length > 0 ? "--" : "");
            line_add(&keys, key_labels[i].label);
        }
    }
    screen_clear(screen);
    draw_row(screen, 0, GLYPH_TOP_LEFT, '-', GLYPH_TOP_RIGHT, dialogue->caption);
    draw_row(screen, 1, GLYPH_SIDE, ' ', GLYPH_SIDE, dialogue->first);
    draw_row(screen, 2, GLYPH_SIDE, ' ', GLYPH_SIDE, dialogue->second);
    draw_row(screen, 3, GLYPH_BOTTOM_LEFT, '-', GLYPH_BOTTOM_RIGHT, keys.text);
}

struct line dialogue_box_name(const struct dialogue *dialogue)
{
    struct line name = {0};
    line_add(&name, dialogue->first);
    line_add(&name, dialogue->second[0] != '\0' ? " / " : "");
    line_add(&name, dialogue->second);
    return name;
}
