#include "canvas.h"

#include "allocation.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define TILE 32 // pixels

struct canvas {
    struct picture picture;
    struct typeface *typeface;
    struct canvas_view view;
    struct shape *shapes;
    size_t shape_count, shape_capacity;
    int columns, rows;
    uint64_t *wanted;  // for each tile, the checksum of this frame's shapes
    uint64_t *painted; // and of those that the picture shows
};

struct canvas *canvas_create(void)
{
    struct typeface *typeface = typeface_open();
    if (typeface == NULL) {
        return NULL;
    }
    struct canvas *canvas = allocate_zeroed(1, sizeof *canvas);
    canvas->typeface = typeface;
    return canvas;
}

static void free_picture(struct canvas *canvas)
{
    free(canvas->picture.pixels);
    free(canvas->wanted);
    free(canvas->painted);
}

void canvas_destroy(struct canvas *canvas)
{
    typeface_close(canvas->typeface);
    free_picture(canvas);
    free(canvas->shapes);
    free(canvas);
}

static size_t tile_count(const struct canvas *canvas)
{
    return (size_t)canvas->columns * (size_t)canvas->rows;
}

static void start_afresh(struct canvas *canvas, int width, int height)
{
    free_picture(canvas);
    uint32_t *pixels = allocate_zeroed((size_t)width * (size_t)height, sizeof *pixels);
    canvas->picture = (struct picture){pixels, width, height};
    canvas->columns = (width + TILE - 1) / TILE;
    canvas->rows = (height + TILE - 1) / TILE;
    canvas->wanted = allocate_zeroed(tile_count(canvas), sizeof *canvas->wanted);
    canvas->painted = allocate_zeroed(tile_count(canvas), sizeof *canvas->painted);
}

void canvas_begin(struct canvas *canvas, int width, int height, float zoom)
{
    // A glyph is known by its address, which after trimming may be that of another.
    bool trimmed = typeface_trim(canvas->typeface);
    if (trimmed || width != canvas->picture.width || height != canvas->picture.height) {
        start_afresh(canvas, width, height);
    }
    memset(canvas->wanted, 0, tile_count(canvas) * sizeof *canvas->wanted);
    canvas->shape_count = 0;
    canvas->view = (struct canvas_view){.zoom = zoom, .clip = {0, 0, width, height}};
}

static uint64_t stir(uint64_t checksum, uint64_t word)
{
    checksum = (checksum ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return checksum ^ checksum >> 29;
}

static void add_shape(struct canvas *canvas, struct shape *shape)
{
    struct pixel_area bounds = area_intersection(shape->bounds, canvas->view.clip);
    if (area_is_empty(bounds)) {
        return;
    }
    shape->bounds = bounds;
    canvas->shapes = allocate_room(canvas->shapes, &canvas->shape_capacity, canvas->shape_count + 1,
                                   sizeof *shape);
    canvas->shapes[canvas->shape_count++] = *shape;

    uint32_t words[sizeof *shape / sizeof(uint32_t)];
    memcpy(words, shape, sizeof words);
    uint64_t checksum = 1;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        checksum = stir(checksum, words[i]);
    }
    for (int row = bounds.top / TILE; row * TILE < bounds.bottom; row++) {
        for (int column = bounds.left / TILE; column * TILE < bounds.right; column++) {
            uint64_t *tile = &canvas->wanted[row * canvas->columns + column];
            *tile = stir(*tile, checksum);
        }
    }
}

static struct pixel_area paint_tiles(struct canvas *canvas, int row, int from, int to)
{
    struct pixel_area whole = {0, 0, canvas->picture.width, canvas->picture.height};
    struct pixel_area tiles = {from * TILE, row * TILE, to * TILE, (row + 1) * TILE};
    struct pixel_area area = area_intersection(whole, tiles);
    for (size_t i = 0; i < canvas->shape_count; i++) {
        raster_paint(&canvas->picture, &canvas->shapes[i], area);
    }
    return area;
}

struct pixel_area canvas_finish(struct canvas *canvas)
{
    struct pixel_area changed = {0};
    for (int row = 0; row < canvas->rows; row++) {
        const uint64_t *wanted = &canvas->wanted[row * canvas->columns];
        uint64_t *painted = &canvas->painted[row * canvas->columns];
        for (int column = 0; column < canvas->columns; column++) {
            int first = column;
            for (; column < canvas->columns && painted[column] != wanted[column]; column++) {
                painted[column] = wanted[column];
            }
            if (column > first) {
                changed = area_union(changed, paint_tiles(canvas, row, first, column));
            }
        }
    }
    return changed;
}

const struct picture *canvas_picture(const struct canvas *canvas)
{
    return &canvas->picture;
}

struct typeface *canvas_typeface(const struct canvas *canvas)
{
    return canvas->typeface;
}

// --- Views

static struct point to_pixels(const struct canvas *canvas, struct point point)
{
    const struct canvas_view *view = &canvas->view;
    return (struct point){view->origin.x + point.x * view->zoom,
                          view->origin.y + point.y * view->zoom};
}

static struct box to_whole_pixels(const struct canvas *canvas, struct box box)
{
    struct point from = to_pixels(canvas, (struct point){box.x, box.y});
    struct point to = to_pixels(canvas, (struct point){box.x + box.w, box.y + box.h});
    float x = rintf(from.x);
    float y = rintf(from.y);
    return (struct box){x, y, fmaxf(rintf(to.x) - x, 1), fmaxf(rintf(to.y) - y, 1)};
}

static struct pixel_area area_around(struct box box, float margin)
{
    return (struct pixel_area){(int)floorf(box.x - margin), (int)floorf(box.y - margin),
                               (int)ceilf(box.x + box.w + margin),
                               (int)ceilf(box.y + box.h + margin)};
}

struct canvas_view canvas_enter(struct canvas *canvas, struct point origin, float zoom)
{
    struct canvas_view former = canvas->view;
    canvas->view.origin = to_pixels(canvas, origin);
    canvas->view.zoom *= zoom;
    return former;
}

struct canvas_view canvas_clip(struct canvas *canvas, struct box box)
{
    struct canvas_view former = canvas->view;
    canvas->view.clip =
        area_intersection(former.clip, area_around(to_whole_pixels(canvas, box), 0));
    return former;
}

void canvas_restore(struct canvas *canvas, struct canvas_view view)
{
    canvas->view = view;
}

struct canvas_view canvas_view(const struct canvas *canvas)
{
    return canvas->view;
}

// --- Shapes

static void start_shape(struct shape *shape, enum shape_kind kind, uint32_t colour,
                        uint32_t second_colour)
{
    memset(shape, 0, sizeof *shape);
    shape->kind = kind;
    shape->colour = colour;
    shape->second_colour = second_colour;
}

struct box_style {
    float radius, stroke, blur;
    uint32_t top, bottom;
};

static void add_box(struct canvas *canvas, struct box box, struct box_style style)
{
    if (box.w <= 0 || box.h <= 0) {
        return;
    }
    float zoom = canvas->view.zoom;
    struct box extent = to_whole_pixels(canvas, box);
    struct shape shape;
    start_shape(&shape, SHAPE_BOX, style.top, style.bottom);
    shape.box.extent = extent;
    shape.box.radius = fminf(style.radius * zoom, fminf(extent.w, extent.h) / 2);
    shape.box.stroke = style.stroke > 0 ? fmaxf(rintf(style.stroke * zoom), 1) : 0;
    shape.box.softness = fmaxf(style.blur * zoom, 1);
    shape.bounds = area_around(extent, (shape.box.softness - 1) / 2);
    add_shape(canvas, &shape);
}

void canvas_fill(struct canvas *canvas, struct box box, float radius, uint32_t colour)
{
    canvas_gradient(canvas, box, radius, colour, colour);
}

void canvas_gradient(struct canvas *canvas, struct box box, float radius, uint32_t top,
                     uint32_t bottom)
{
    add_box(canvas, box, (struct box_style){radius, 0, 0, top, bottom});
}

void canvas_outline(struct canvas *canvas, struct box box, float radius, float width, uint32_t top,
                    uint32_t bottom)
{
    add_box(canvas, box, (struct box_style){radius, width, 0, top, bottom});
}

void canvas_blur(struct canvas *canvas, struct box box, float radius, float blur, uint32_t colour)
{
    add_box(canvas, box, (struct box_style){radius + blur / 2, 0, blur, colour, colour});
}

static struct pixel_area area_around_points(const struct point *points, size_t count, float margin)
{
    struct pixel_area area = {0};
    for (size_t i = 0; i < count; i++) {
        area = area_union(area, area_around(box_around(points[i], 0, 0), margin + 1));
    }
    return area;
}

void canvas_line(struct canvas *canvas, struct point from, struct point to, float width,
                 uint32_t colour)
{
    const struct point ends[] = {to_pixels(canvas, from), to_pixels(canvas, to)};
    struct shape shape;
    start_shape(&shape, SHAPE_LINE, colour, COLOUR_NONE);
    shape.line.from = ends[0];
    shape.line.to = ends[1];
    shape.line.width = width * canvas->view.zoom;
    shape.bounds = area_around_points(ends, COUNT_OF(ends), shape.line.width / 2);
    add_shape(canvas, &shape);
}

void canvas_disc(struct canvas *canvas, struct point centre, float radius, uint32_t colour)
{
    canvas_line(canvas, centre, centre, 2 * radius, colour);
}

void canvas_triangle(struct canvas *canvas, struct point a, struct point b, struct point c,
                     uint32_t colour)
{
    struct shape shape;
    start_shape(&shape, SHAPE_TRIANGLE, colour, COLOUR_NONE);
    shape.corners[0] = to_pixels(canvas, a);
    shape.corners[1] = to_pixels(canvas, b);
    shape.corners[2] = to_pixels(canvas, c);
    shape.bounds = area_around_points(shape.corners, COUNT_OF(shape.corners), 0);
    add_shape(canvas, &shape);
}

void canvas_dots(struct canvas *canvas, struct point centre, float pitch,
                 const uint8_t rows[DOT_ROWS], uint32_t on, uint32_t off)
{
    // Rounding up by more than this would make neighbouring characters touch.
    int pixels = (int)fmaxf(pitch * canvas->view.zoom + 0.3F, 1);
    struct point middle = to_pixels(canvas, centre);
    int x = (int)rintf(middle.x) - pixels * DOT_COLUMNS / 2;
    int y = (int)rintf(middle.y) - pixels * DOT_ROWS / 2;
    struct shape shape;
    start_shape(&shape, SHAPE_DOTS, on, off);
    shape.dots.x = x;
    shape.dots.y = y;
    shape.dots.pitch = pixels;
    memcpy(shape.dots.rows, rows, DOT_ROWS);
    shape.bounds = (struct pixel_area){x, y, x + pixels * DOT_COLUMNS, y + pixels * DOT_ROWS};
    add_shape(canvas, &shape);
}

void canvas_glyph(struct canvas *canvas, struct point pen, uint32_t character,
                  enum typeface_cut cut, float size, uint32_t colour)
{
    struct point place = to_pixels(canvas, pen);
    float column = floorf(place.x);
    struct glyph_name name = {
        .character = character,
        .cut = cut,
        .size = (int)fmaxf(rintf(size * canvas->view.zoom * GLYPH_OVERSAMPLING), 1),
        .phase = (int)((place.x - column) * GLYPH_OVERSAMPLING),
    };
    struct glyph glyph = typeface_glyph(canvas->typeface, name);
    int x = (int)column + glyph.left;
    int y = (int)rintf(place.y) + glyph.top;
    struct shape shape;
    start_shape(&shape, SHAPE_MASK, colour, COLOUR_NONE);
    shape.mask.coverage = glyph.coverage;
    shape.mask.x = x;
    shape.mask.y = y;
    shape.mask.width = glyph.width;
    shape.bounds = (struct pixel_area){x, y, x + glyph.width, y + glyph.height};
    add_shape(canvas, &shape);
}
