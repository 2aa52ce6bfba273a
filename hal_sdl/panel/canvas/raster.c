#include "raster.h"

#include <math.h>

#define DOT_GAP 0.11F // of the pitch

static uint32_t *row_at(const struct picture *picture, int y)
{
    return picture->pixels + (size_t)y * (size_t)picture->width;
}

// Red and blue lie far enough apart to be mixed by one multiplication.
static void blend_span(uint32_t *row, int from, int to, uint32_t colour, float coverage)
{
    uint32_t weight = (uint32_t)(coverage * (float)(colour & 0xFF) * (256.0F / 255) + 0.25F);
    if (weight == 0) {
        return;
    }
    uint32_t red_blue = (colour >> 8 & 0xFF00FF) * weight + 0x800080;
    uint32_t green = (colour >> 8 & 0x00FF00) * weight + 0x008000;
    for (int x = from; x < to; x++) {
        uint32_t outer = (red_blue + (row[x] & 0xFF00FF) * (256 - weight)) >> 8 & 0xFF00FF;
        uint32_t middle = (green + (row[x] & 0x00FF00) * (256 - weight)) >> 8 & 0x00FF00;
        row[x] = outer | middle;
    }
}

static float inside_share(float distance, float softness)
{
    float share = 0.5F - distance / softness;
    if (share <= 0 || share >= 1) {
        return share <= 0 ? 0 : 1;
    }
    return softness > 1 ? share * share * (3 - 2 * share) : share;
}

static float box_coverage(const struct shape *shape, int x, int y)
{
    const struct box *box = &shape->box.extent;
    float radius = shape->box.radius;
    float across = fabsf((float)x + 0.5F - box->x - box->w / 2) - box->w / 2 + radius;
    float down = fabsf((float)y + 0.5F - box->y - box->h / 2) - box->h / 2 + radius;
    float distance = across > down ? across : down;
    if (across > 0 && down > 0) {
        distance = sqrtf(across * across + down * down);
    }
    distance -= radius;
    float coverage = inside_share(distance, shape->box.softness);
    if (shape->box.stroke > 0) {
        coverage -= inside_share(distance + shape->box.stroke, shape->box.softness);
    }
    return coverage;
}

// Away from the left and right edges a row is uniform, and that is most of a large box.
static void paint_box_row(uint32_t *row, const struct shape *shape, int y, int left, int right)
{
    const struct box *box = &shape->box.extent;
    uint32_t colour =
        colour_mix(shape->colour, shape->second_colour, ((float)y + 0.5F - box->y) / box->h);
    float margin = shape->box.radius + shape->box.stroke + shape->box.softness + 1;
    int uniform_from = (int)(box->x + margin);
    int uniform_to = (int)fminf(box->x + box->w - margin, (float)right);
    for (int x = left; x < right;) {
        int end = x >= uniform_from && x < uniform_to ? uniform_to : x + 1;
        blend_span(row, x, end, colour, box_coverage(shape, x, y));
        x = end;
    }
}

static float line_coverage(const struct shape *shape, int x, int y)
{
    struct point from = shape->line.from;
    struct point along = {shape->line.to.x - from.x, shape->line.to.y - from.y};
    struct point offset = {(float)x + 0.5F - from.x, (float)y + 0.5F - from.y};
    float length_squared = along.x * along.x + along.y * along.y + 1e-6F;
    float share = clamped((offset.x * along.x + offset.y * along.y) / length_squared, 0, 1);
    offset.x -= share * along.x;
    offset.y -= share * along.y;
    float distance = sqrtf(offset.x * offset.x + offset.y * offset.y);
    return inside_share(distance - shape->line.width / 2, 1);
}

// Positive on one side of the line through `a` and `b`, negative on the other.
static float side_distance(struct point a, struct point b, struct point point)
{
    struct point along = {b.x - a.x, b.y - a.y};
    float cross = (point.x - a.x) * along.y - (point.y - a.y) * along.x;
    return cross / sqrtf(along.x * along.x + along.y * along.y + 1e-6F);
}

static float triangle_coverage(const struct shape *shape, int x, int y)
{
    const struct point *corners = shape->corners;
    struct point point = {(float)x + 0.5F, (float)y + 0.5F};
    float outward = side_distance(corners[0], corners[1], corners[2]) > 0 ? -1 : 1;
    float coverage = 1;
    for (int i = 0; i < 3; i++) {
        coverage *=
            inside_share(outward * side_distance(corners[i], corners[(i + 1) % 3], point), 1);
    }
    return coverage;
}

static float mask_coverage(const struct shape *shape, int x, int y)
{
    int index = (y - shape->mask.y) * shape->mask.width + x - shape->mask.x;
    return (float)shape->mask.coverage[index] / 255;
}

// Along one axis: the gap after a dot may be narrower than a pixel.
static float dot_share(int offset, int pitch)
{
    return clamped((float)pitch * (1 - DOT_GAP) - (float)(offset % pitch), 0, 1);
}

static void paint_dots_row(uint32_t *row, const struct shape *shape, int y, int left, int right)
{
    int pitch = shape->dots.pitch;
    int down = y - shape->dots.y;
    for (int x = left; x < right; x++) {
        int across = x - shape->dots.x;
        bool on = shape->dots.rows[down / pitch] >> (DOT_COLUMNS - 1 - across / pitch) & 1;
        blend_span(row, x, x + 1, on ? shape->colour : shape->second_colour,
                   dot_share(across, pitch) * dot_share(down, pitch));
    }
}

static void paint_row(uint32_t *row, const struct shape *shape, int y, int left, int right)
{
    static float (*const coverages[])(const struct shape *, int, int) = {
        [SHAPE_LINE] = line_coverage,
        [SHAPE_TRIANGLE] = triangle_coverage,
        [SHAPE_MASK] = mask_coverage,
    };
    if (shape->kind == SHAPE_BOX) {
        paint_box_row(row, shape, y, left, right);
    } else if (shape->kind == SHAPE_DOTS) {
        paint_dots_row(row, shape, y, left, right);
    } else {
        for (int x = left; x < right; x++) {
            blend_span(row, x, x + 1, shape->colour, coverages[shape->kind](shape, x, y));
        }
    }
}

void raster_paint(const struct picture *picture, const struct shape *shape, struct pixel_area area)
{
    const struct pixel_area *bounds = &shape->bounds;
    if (bounds->bottom <= area.top || bounds->top >= area.bottom || bounds->right <= area.left ||
        bounds->left >= area.right) {
        return;
    }
    area = area_intersection(area, *bounds);
    for (int y = area.top; y < area.bottom; y++) {
        paint_row(row_at(picture, y), shape, y, area.left, area.right);
    }
}
