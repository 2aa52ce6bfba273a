#include "canvas_text.h"

#include <string.h>

#define CAPITAL_HEIGHT 0.73F // in sizes
#define LINE_PITCH 1.4F
#define ELLIPSIS 0x2026
#define REPLACEMENT 0xFFFD
#define SLACK 0.01F // for rounding, when a box is exactly as large as its text

// Takes one character off the text. Control characters read as spaces.
static uint32_t take_character(const char **text)
{
    uint32_t character = (uint8_t) * (*text)++;
    if (character < 0x80) {
        return character < ' ' ? ' ' : character;
    }
    int following = (character >= 0xC0) + (character >= 0xE0) + (character >= 0xF0);
    character &= 0x3FU >> following;
    for (int i = 0; i < following; i++) {
        if (((uint8_t)(**text) & 0xC0) != 0x80) {
            return REPLACEMENT;
        }
        character = character << 6 | ((uint8_t) * (*text)++ & 0x3F);
    }
    return following > 0 ? character : REPLACEMENT;
}

static float advance(const struct canvas *canvas, const struct text_style *style,
                     uint32_t character, const char *rest)
{
    uint32_t next = *rest == '\0' ? ' ' : take_character(&rest);
    return style->size * typeface_advance(canvas_typeface(canvas), style->cut, character, next) +
           style->tracking;
}

// A stretch of a text.
struct run {
    const char *start, *end;
    float width;
};

// As much of the text, up to `end`, as fits.
static struct run fit(const struct canvas *canvas, const struct text_style *style, const char *text,
                      const char *end, float room)
{
    struct run run = {text, text, 0};
    while (text < end) {
        uint32_t character = take_character(&text);
        float width = run.width + advance(canvas, style, character, text);
        if (width > room + SLACK) {
            break;
        }
        run.end = text;
        run.width = width;
    }
    return run;
}

float canvas_text_width(const struct canvas *canvas, struct text_style style, const char *text)
{
    return fit(canvas, &style, text, text + strlen(text), 1e9F).width;
}

static void draw_line(struct canvas *canvas, struct box box, const struct text_style *style,
                      const char *text, const char *end)
{
    struct run run = fit(canvas, style, text, end, box.w);
    bool cut_short = run.end < end;
    if (cut_short) {
        run = fit(canvas, style, text, end, box.w - style->size);
        run.width += style->size;
    }
    float spare = box.w - run.width + style->tracking;
    struct point pen = {box.x + spare * (float)style->align / ALIGN_RIGHT,
                        box.y + (box.h + CAPITAL_HEIGHT * style->size) / 2};
    while (text < run.end) {
        uint32_t character = take_character(&text);
        if (character != ' ') {
            canvas_glyph(canvas, pen, character, style->cut, style->size, style->colour);
        }
        pen.x += advance(canvas, style, character, text);
    }
    if (cut_short) {
        canvas_glyph(canvas, pen, ELLIPSIS, style->cut, style->size, style->colour);
    }
}

void canvas_text(struct canvas *canvas, struct box box, struct text_style style, const char *text)
{
    draw_line(canvas, box, &style, text, text + strlen(text));
}

// Takes one line off the text and returns its end.
static const char *take_line(const struct canvas *canvas, const struct text_style *style,
                             const char **text, float room)
{
    const char *start = *text;
    const char *limit = start + strcspn(start, "\n");
    const char *end = fit(canvas, style, start, limit, room).end;
    if (end < limit) {
        const char *space = end;
        while (space > start && *space != ' ') {
            space--;
        }
        if (space > start) {
            end = space;
        } else if (end == start) {
            take_character(&end);
        }
    }
    *text = *end == ' ' || *end == '\n' ? end + 1 : end;
    return end;
}

float canvas_paragraph(struct canvas *canvas, struct box box, struct text_style style,
                       const char *text)
{
    float pitch = style.size * LINE_PITCH;
    float height = box.h;
    while (*text != '\0' && box.h + SLACK >= pitch) {
        struct box line = box_cut_top(&box, pitch);
        const char *start = text;
        const char *end = take_line(canvas, &style, &text, box.w);
        draw_line(canvas, line, &style, start, box.h + SLACK < pitch ? start + strlen(start) : end);
    }
    return height - box.h;
}

float canvas_paragraph_height(const struct canvas *canvas, float width, struct text_style style,
                              const char *text)
{
    float height = 0;
    while (*text != '\0') {
        take_line(canvas, &style, &text, width);
        height += style.size * LINE_PITCH;
    }
    return height;
}
