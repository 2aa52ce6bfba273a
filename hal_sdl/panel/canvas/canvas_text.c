#include "canvas_text.h"

#include <SDL_endian.h>
#include <string.h>

#define CAPITAL_HEIGHT 0.73F // in sizes
#define LINE_PITCH 1.4F
#define ELLIPSIS 0x2026
#define SLACK 0.01F // for rounding, when a box is exactly as large as its text

// The text's characters, with a 0 after the last. Bytes that are no UTF-8 are left out. The caller
// gives them to SDL_free().
static uint32_t *decode(const char *text)
{
    void *characters = SDL_iconv_string("UCS-4LE", "UTF-8", text, strlen(text) + 1);
    return characters != NULL ? characters : SDL_calloc(1, sizeof(uint32_t));
}

// Control characters read as spaces.
static uint32_t shown(const uint32_t *at)
{
    uint32_t character = SDL_SwapLE32(*at);
    return character < ' ' ? ' ' : character;
}

static const uint32_t *find(const uint32_t *text, uint32_t character)
{
    while (*text != 0 && SDL_SwapLE32(*text) != character) {
        text++;
    }
    return text;
}

static float advance(const struct canvas *canvas, const struct text_style *style,
                     const uint32_t *at)
{
    return style->size *
               typeface_advance(canvas_typeface(canvas), style->cut, shown(at), shown(at + 1)) +
           style->tracking;
}

// A stretch of a text.
struct run {
    const uint32_t *end;
    float width;
};

// As much of the text, up to `end`, as fits.
static struct run fit(const struct canvas *canvas, const struct text_style *style,
                      const uint32_t *text, const uint32_t *end, float room)
{
    struct run run = {text, 0};
    for (; run.end < end; run.end++) {
        float width = run.width + advance(canvas, style, run.end);
        if (width > room + SLACK) {
            break;
        }
        run.width = width;
    }
    return run;
}

float canvas_text_width(const struct canvas *canvas, struct text_style style, const char *text)
{
    uint32_t *characters = decode(text);
    float width = fit(canvas, &style, characters, find(characters, 0), 1e9F).width;
    SDL_free(characters);
    return width;
}

static void draw_line(struct canvas *canvas, struct box box, const struct text_style *style,
                      const uint32_t *text, const uint32_t *end)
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
    for (; text < run.end; text++) {
        if (shown(text) != ' ') {
            canvas_glyph(canvas, pen, shown(text), style->cut, style->size, style->colour);
        }
        pen.x += advance(canvas, style, text);
    }
    if (cut_short) {
        canvas_glyph(canvas, pen, ELLIPSIS, style->cut, style->size, style->colour);
    }
}

void canvas_text(struct canvas *canvas, struct box box, struct text_style style, const char *text)
{
    uint32_t *characters = decode(text);
    draw_line(canvas, box, &style, characters, find(characters, 0));
    SDL_free(characters);
}

// Takes one line off the text and returns its end.
static const uint32_t *take_line(const struct canvas *canvas, const struct text_style *style,
                                 const uint32_t **text, float room)
{
    const uint32_t *start = *text;
    const uint32_t *limit = find(start, '\n');
    const uint32_t *end = fit(canvas, style, start, limit, room).end;
    if (end < limit) {
        const uint32_t *space = end;
        while (space > start && shown(space) != ' ') {
            space--;
        }
        if (space > start) {
            end = space;
        } else if (end == start) {
            end++;
        }
    }
    *text = *end != 0 && shown(end) == ' ' ? end + 1 : end;
    return end;
}

float canvas_paragraph(struct canvas *canvas, struct box box, struct text_style style,
                       const char *text)
{
    float pitch = style.size * LINE_PITCH;
    float height = box.h;
    uint32_t *characters = decode(text);
    for (const uint32_t *rest = characters; *rest != 0 && box.h + SLACK >= pitch;) {
        struct box line = box_cut_top(&box, pitch);
        const uint32_t *start = rest;
        const uint32_t *end = take_line(canvas, &style, &rest, box.w);
        draw_line(canvas, line, &style, start, box.h + SLACK < pitch ? find(start, 0) : end);
    }
    SDL_free(characters);
    return height - box.h;
}

float canvas_paragraph_height(const struct canvas *canvas, float width, struct text_style style,
                              const char *text)
{
    float height = 0;
    uint32_t *characters = decode(text);
    for (const uint32_t *rest = characters; *rest != 0; height += style.size * LINE_PITCH) {
        take_line(canvas, &style, &rest, width);
    }
    SDL_free(characters);
    return height;
}
