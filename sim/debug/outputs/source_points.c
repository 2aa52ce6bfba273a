#include "source_points.h"

#include "allocation.h"
#include "file_system.h"
#include "files.h"

#include <dwarf.h>
#include <stdlib.h>
#include <string.h>

struct unit_reader {
    struct source_points *points;
    const struct image_symbols *symbols;
    Dwarf_Die unit;
    const char *last_name, *last_file; // most rows are of the same file as the one before
};

static char *absolute_path(Dwarf_Die *unit, const char *name)
{
    Dwarf_Attribute attribute;
    const char *folder = dwarf_formstring(dwarf_attr(unit, DW_AT_comp_dir, &attribute));
    struct text_buffer inside = {0};
    text_append_format(&inside, "%s/", folder != NULL ? folder : ".");
    char *path = path_beside(inside.bytes, name);
    char *real = file_real_path(path);
    text_free(&inside);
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

// The linker leaves the functions that it has dropped at address 0, where there is no code.
static void add_point(struct unit_reader *reader, Dwarf_Addr address, const char *name, int line,
                      const char *function)
{
    struct source_points *points = reader->points;
    if (name == NULL || line <= 0 || strchr(name, '\n') != NULL ||
        !image_has_code_at(reader->symbols, (uint32_t)address)) {
        return;
    }
    if (name != reader->last_name) {
        reader->last_name = name;
        reader->last_file = intern_file(points, absolute_path(&reader->unit, name));
    }
    points->points =
        allocate_room(points->points, &points->capacity, points->count + 1, sizeof *points->points);
    points->points[points->count++] =
        (struct source_point){(uint32_t)address, line, reader->last_file, function};
}

static void add_statements(struct unit_reader *reader)
{
    Dwarf_Lines *rows = NULL;
    size_t count = 0;
    if (dwarf_getsrclines(&reader->unit, &rows, &count) != 0) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        Dwarf_Line *row = dwarf_onesrcline(rows, i);
        bool begins_statement = false;
        bool ends_sequence = false;
        Dwarf_Addr address = 0;
        int line = 0;
        dwarf_linebeginstatement(row, &begins_statement);
        dwarf_lineendsequence(row, &ends_sequence);
        dwarf_lineaddr(row, &address);
        dwarf_lineno(row, &line);
        if (begins_statement && !ends_sequence) {
            add_point(reader, address, dwarf_linesrc(row, NULL, NULL), line, NULL);
        }
    }
}

// The symbol's name tells apart the copies that a compiler makes of one function.
static int add_function(Dwarf_Die *function, void *context)
{
    struct unit_reader *reader = context;
    Dwarf_Addr entry = 0;
    int line = 0;
    if (dwarf_entrypc(function, &entry) == 0 && dwarf_decl_line(function, &line) == 0) {
        const struct named_range *symbol = image_function_at(reader->symbols, (uint32_t)entry);
        if (symbol != NULL) {
            add_point(reader, symbol->start, dwarf_decl_file(function), line, symbol->name);
        }
    }
    return DWARF_CB_OK;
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
    struct unit_reader reader = {points, .symbols = symbols};
    for (Dwarf_CU *each = NULL;
         dwarf_get_units(image_dwarf(symbols), each, &each, NULL, NULL, &reader.unit, NULL) == 0;) {
        reader.last_name = NULL;
        add_statements(&reader);
        dwarf_getfuncs(&reader.unit, add_function, &reader, 0);
    }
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
