#include "typeface.h"

#include "allocation.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

extern const unsigned char typeface_regular[], typeface_bold[];
extern const int typeface_regular_size, typeface_bold_size;

#define MEASURING_SIZE 1024
#define BUCKETS 1024
#define CACHE_BYTES (16U << 20)
#define OUTSIDE 1 // a mark in a coverage mask, too faint to be seen

struct cached_glyph {
    struct glyph glyph;
    struct cached_glyph *next;
};

struct weight {
    TTF_Font *drawing;
    TTF_Font *measuring;
    int drawing_size;
};

struct typeface {
    struct weight regular, bold;
    struct cached_glyph *buckets[BUCKETS];
    size_t cached_bytes;
};

static TTF_Font *open_font(const unsigned char *bytes, int count)
{
    TTF_Font *font = TTF_OpenFontRW(SDL_RWFromConstMem(bytes, count), 1, MEASURING_SIZE);
    if (font != NULL) {
        TTF_SetFontHinting(font, TTF_HINTING_NONE);
    }
    return font;
}

static bool open_weight(struct weight *weight, const unsigned char *bytes, int count)
{
    weight->drawing = open_font(bytes, count);
    weight->measuring = open_font(bytes, count);
    return weight->drawing != NULL && weight->measuring != NULL;
}

struct typeface *typeface_open(void)
{
    struct typeface *typeface = allocate_zeroed(1, sizeof *typeface);
    if (TTF_Init() != 0 ||
        !open_weight(&typeface->regular, typeface_regular, typeface_regular_size) ||
        !open_weight(&typeface->bold, typeface_bold, typeface_bold_size)) {
        typeface_close(typeface);
        SDL_SetError("cannot read the built-in font");
        return NULL;
    }
    return typeface;
}

static void empty_cache(struct typeface *typeface)
{
    for (size_t i = 0; i < BUCKETS; i++) {
        while (typeface->buckets[i] != NULL) {
            struct cached_glyph *entry = typeface->buckets[i];
            typeface->buckets[i] = entry->next;
            free(entry->glyph.coverage);
            free(entry);
        }
    }
    typeface->cached_bytes = 0;
}

void typeface_close(struct typeface *typeface)
{
    empty_cache(typeface);
    TTF_CloseFont(typeface->regular.drawing);
    TTF_CloseFont(typeface->regular.measuring);
    TTF_CloseFont(typeface->bold.drawing);
    TTF_CloseFont(typeface->bold.measuring);
    TTF_Quit();
    free(typeface);
}

bool typeface_trim(struct typeface *typeface)
{
    if (typeface->cached_bytes < CACHE_BYTES) {
        return false;
    }
    empty_cache(typeface);
    return true;
}

static struct weight *weight_of(struct typeface *typeface, enum typeface_cut cut)
{
    return cut == CUT_BOLD ? &typeface->bold : &typeface->regular;
}

float typeface_advance(struct typeface *typeface, enum typeface_cut cut, uint32_t character,
                       uint32_t next)
{
    TTF_Font *font = weight_of(typeface, cut)->measuring;
    int advance = 0;
    TTF_GlyphMetrics32(font, character, NULL, NULL, NULL, NULL, &advance);
    return (float)(advance + TTF_GetFontKerningSizeGlyphs32(font, character, next)) /
           MEASURING_SIZE;
}

static uint8_t *opacity_at(const SDL_Surface *surface, int x, int y)
{
    int opacity_byte = SDL_BYTEORDER == SDL_LIL_ENDIAN ? 3 : 0;
    return (uint8_t *)surface->pixels + y * surface->pitch + 4 * x + opacity_byte;
}

static bool is_outside(const SDL_Surface *surface, int x, int y)
{
    return x < 0 || y < 0 || x >= surface->w || y >= surface->h ||
           *opacity_at(surface, x, y) == OUTSIDE;
}

static bool touches_outside(const SDL_Surface *surface, int x, int y, int reach)
{
    return is_outside(surface, x - reach, y) || is_outside(surface, x + reach, y) ||
           is_outside(surface, x, y - reach) || is_outside(surface, x, y + reach);
}

// One sweep of a flood fill from the border, forwards or backwards. Returns whether it spread.
static bool spread_outside(const SDL_Surface *surface, bool forwards)
{
    bool spread = false;
    int count = surface->w * surface->h;
    for (int i = 0; i < count; i++) {
        int index = forwards ? i : count - 1 - i;
        int x = index % surface->w;
        int y = index / surface->w;
        uint8_t *opacity = opacity_at(surface, x, y);
        if (*opacity < 128 && *opacity != OUTSIDE && touches_outside(surface, x, y, 1)) {
            *opacity = OUTSIDE;
            spread = true;
        }
    }
    return spread;
}

// Stops short of the outer edge, or the body would show as a halo around the outline.
static void keep_interior(const SDL_Surface *surface)
{
    for (bool forwards = true; spread_outside(surface, forwards); forwards = !forwards) {
    }
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            if (!is_outside(surface, x, y)) {
                *opacity_at(surface, x, y) = touches_outside(surface, x, y, 3) ? 0 : 255;
            }
        }
    }
}

// The large image's top left corner lies at `x` and `y` quarter pixels from the pen.
static void shrink(struct glyph *glyph, const SDL_Surface *large, int x, int y)
{
    const int factor = GLYPH_OVERSAMPLING;
    int skip_x = (x % factor + factor) % factor;
    int skip_y = (y % factor + factor) % factor;
    glyph->left = (x - skip_x) / factor;
    glyph->top = (y - skip_y) / factor;
    glyph->width = (skip_x + large->w) / factor + 1;
    glyph->height = (skip_y + large->h) / factor + 1;
    size_t count = (size_t)glyph->width * (size_t)glyph->height;
    uint16_t *sums = allocate_zeroed(count, sizeof *sums);
    for (int row = 0; row < large->h; row++) {
        for (int column = 0; column < large->w; column++) {
            int index = (skip_y + row) / factor * glyph->width + (skip_x + column) / factor;
            sums[index] += *opacity_at(large, column, row);
        }
    }
    glyph->coverage = allocate_zeroed(count, 1);
    for (size_t i = 0; i < count; i++) {
        glyph->coverage[i] = (uint8_t)(sums[i] / (factor * factor));
    }
    free(sums);
}

static struct glyph draw_glyph(struct typeface *typeface, struct glyph_name name)
{
    struct weight *weight = weight_of(typeface, name.cut);
    if (weight->drawing_size != name.size) {
        TTF_SetFontSize(weight->drawing, name.size);
        weight->drawing_size = name.size;
    }
    struct glyph glyph = {.name = name};
    SDL_Surface *large =
        TTF_RenderGlyph32_Blended(weight->drawing, name.character, (SDL_Color){0, 0, 0, 255});
    if (large == NULL) {
        return glyph; // it has no width
    }
    if (name.cut == CUT_INTERIOR) {
        keep_interior(large);
    }
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(weight->drawing, name.character, &left, NULL, NULL, &top, NULL);
    shrink(&glyph, large, SDL_min(left, 0) + name.phase,
           -SDL_max(top, TTF_FontAscent(weight->drawing)));
    SDL_FreeSurface(large);
    return glyph;
}

struct glyph typeface_glyph(struct typeface *typeface, struct glyph_name name)
{
    uint32_t hash = (name.character * 31 + (uint32_t)name.size) * 7 + (uint32_t)name.phase;
    struct cached_glyph **bucket = &typeface->buckets[hash % BUCKETS];
    for (const struct cached_glyph *entry = *bucket; entry != NULL; entry = entry->next) {
        if (memcmp(&entry->glyph.name, &name, sizeof name) == 0) {
            return entry->glyph;
        }
    }
    struct cached_glyph *entry = allocate_zeroed(1, sizeof *entry);
    *entry = (struct cached_glyph){draw_glyph(typeface, name), *bucket};
    *bucket = entry;
    typeface->cached_bytes += sizeof *entry + (size_t)(entry->glyph.width * entry->glyph.height);
    return entry->glyph;
}
