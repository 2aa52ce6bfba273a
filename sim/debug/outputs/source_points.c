#include "source_points.h"

#include "allocation.h"
#include "file_system.h"
#include "files.h"

#include <stdlib.h>
#include <string.h>

struct point_reader {
    struct source_points *points;
    const struct image_symbols *symbols;
    struct debug_point last; // most points are in the same file as the one before
    const char *last_file;
};

static char *absolute_path(const struct debug_point *point)
{
    char *path = path_within(point->folder != NULL ? point->folder : ".", point->file);
    char *real = file_real_path(path);
    free(real != NULL ? path : NULL);
    return real != NULL ? real : path;
}

// Takes the path over.
static const char *intern_file(struct source_points *points, char *path)
{
    for (size_t i = 0; i < points->file_count; i++) {
        if (strcmp(points->files[i], path) == 0) {
            free(path);
            return points->files[i];
        }
    }
    points->files = allocate_room(points->files, &points->file_capacity, points->file_count + 1,
                                  sizeof *points->files);
    points->files[points->file_count++] = path;
    return path;
}

// The linker leaves the functions that it has dropped at address 0, where there is no code. A
// function's symbol tells apart the copies that a compiler makes of it.
static void add_point(void *context, const struct debug_point *point)
{
    struct point_reader *reader = context;
    struct source_points *points = reader->points;
    uint32_t address = (uint32_t)point->address;
    const struct named_range *function =
        point->is_function ? image_function_at(reader->symbols, address) : NULL;
    if (point->file == NULL || point->line <= 0 || strchr(point->file, '\n') != NULL ||
        !image_has_code_at(reader->symbols, address) || (point->is_function && function == NULL)) {
        return;
    }
    if (point->file != reader->last.file || point->folder != reader->last.folder) {
        reader->last = *point;
        reader->last_file = intern_file(points, absolute_path(point));
    }
    points->points =
        allocate_room(points->points, &points->capacity, points->count + 1, sizeof *points->points);
    points->points[points->count++] =
        (struct source_point){function != NULL ? function->start : address, point->line,
                              reader->last_file, function != NULL ? function->name : NULL};
}

static int compare_points(const void *one, const void *other)
{
    const struct source_point *a = one;
    const struct source_point *b = other;
    if (a->file != b->file) {
        return strcmp(a->file, b->file);
    }
    if (a->function != NULL && b->function != NULL) {
        return strcmp(a->function, b->function);
    }
    return a->function == b->function ? a->line - b->line
                                      : (a->function == NULL) - (b->function == NULL);
}

static void drop_absent_files(struct source_points *points)
{
    size_t kept = 0;
    const char *file = NULL;
    bool is_present = false;
    for (size_t i = 0; i < points->count; i++) {
        if (points->points[i].file != file) {
            file = points->points[i].file;
            is_present = file_facts_of(file).type == FILE_REGULAR;
        }
        if (is_present) {
            points->points[kept++] = points->points[i];
        }
    }
    points->count = kept > 0 ? kept : points->count;
}

void source_points_read(struct source_points *points, const struct image_symbols *symbols)
{
    struct point_reader reader = {points, .symbols = symbols};
    debug_info_visit_points(image_dwarf(symbols), add_point, &reader);
    if (points->count > 0) {
        qsort(points->points, points->count, sizeof *points->points, compare_points);
        drop_absent_files(points);
    }
}

void source_points_free(struct source_points *points)
{
    for (size_t i = 0; i < points->file_count; i++) {
        free(points->files[i]);
    }
    free(points->files);
    free(points->points);
}
