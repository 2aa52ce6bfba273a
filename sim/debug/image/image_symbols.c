#include "image_symbols.h"

#include "allocation.h"
#include "elf_file.h"
#include "files.h"

#include <stdlib.h>

#define MOST_PATCHED_BYTES 64

struct ranges {
    struct named_range *ranges;
    size_t count, capacity;
};

struct image_symbols {
    struct elf_file file;
    struct Dwarf *dwarf;
    struct ranges ranges[ELF_RANGE_KIND_COUNT];
};

// Of several names for one range, the last one added counts.
static const struct named_range *range_at(const struct ranges *list, uint32_t address)
{
    for (size_t i = list->count; i > 0; i--) {
        if (address - list->ranges[i - 1].start < list->ranges[i - 1].size) {
            return &list->ranges[i - 1];
        }
    }
    return NULL;
}

// --- Reading

static void add_range(void *context, const struct elf_range *range)
{
    struct ranges *list = &((struct image_symbols *)context)->ranges[range->kind];
    list->ranges =
        allocate_room(list->ranges, &list->capacity, list->count + 1, sizeof *list->ranges);
    list->ranges[list->count++] = (struct named_range){range->name, range->start, range->size};
}

struct comparison {
    const struct flash_image *image;
    size_t differences;
    uint32_t first; // its address
};

static void compare(void *context, const struct elf_piece *piece)
{
    struct comparison *comparison = context;
    for (uint32_t i = 0; i < piece->size; i++) {
        uint32_t offset = piece->offset + i;
        bool is_checksum = offset < FLASH_IMAGE_BYTES && offset >= FLASH_IMAGE_BYTES - 4;
        if (piece->bytes[i] != comparison->image->bytes[offset] && !is_checksum &&
            comparison->differences++ == 0) {
            comparison->first = CHIP_FLASH + offset;
        }
    }
}

static bool check_match(const struct elf_file *file, const char *name,
                        const struct flash_image *image, struct problem *notice,
                        struct problem *problem)
{
    struct comparison comparison = {.image = image};
    elf_file_visit_flash(file, compare, &comparison);
    if (comparison.differences > MOST_PATCHED_BYTES) {
        return FAIL(problem,
                    "%s: these symbols are from another build: %zu bytes differ from the image, "
                    "the first at 0x%08X",
                    name, comparison.differences, comparison.first);
    }
    if (comparison.differences > 0) {
        problem_set(notice,
                    "%s: the image differs from this file in %zu byte%s, from 0x%08X on; if it is "
                    "another build, lines may be wrong",
                    name, comparison.differences, comparison.differences == 1 ? "" : "s",
                    comparison.first);
    }
    return true;
}

struct image_symbols *image_symbols_parse(const char *name, const uint8_t *bytes, size_t count,
                                          const struct flash_image *image, struct problem *notice,
                                          struct problem *problem)
{
    struct image_symbols *symbols = allocate_zeroed(1, sizeof *symbols);
    notice->text[0] = '\0';
    if (!elf_file_open(&symbols->file, name, bytes, count, problem)) {
        free(symbols);
        return NULL;
    }
    if (!check_match(&symbols->file, name, image, notice, problem)) {
        image_symbols_free(symbols);
        return NULL;
    }
    elf_file_visit_ranges(&symbols->file, add_range, symbols);
    symbols->dwarf = debug_info_open(symbols->file.elf);
    return symbols;
}

struct image_symbols *image_symbols_load(const char *path, const struct flash_image *image,
                                         struct problem *notice, struct problem *problem)
{
    struct text_buffer file = {0};
    struct image_symbols *symbols = NULL;
    if (file_read(path, FLASH_IMAGE_FILE_LIMIT, &file, problem)) {
        symbols = image_symbols_parse(path, (const uint8_t *)text_string(&file), file.length, image,
                                      notice, problem);
    }
    text_free(&file);
    return symbols;
}

void image_symbols_free(struct image_symbols *symbols)
{
    if (symbols != NULL) {
        debug_info_close(symbols->dwarf);
        elf_file_close(&symbols->file);
        for (size_t kind = 0; kind < ELF_RANGE_KIND_COUNT; kind++) {
            free(symbols->ranges[kind].ranges);
        }
    }
    free(symbols);
}

// --- Looking up

const struct named_range *image_function_at(const struct image_symbols *symbols, uint32_t address)
{
    return symbols != NULL ? range_at(&symbols->ranges[ELF_FUNCTION], address) : NULL;
}

const struct named_range *image_variable_at(const struct image_symbols *symbols, uint32_t address)
{
    return symbols != NULL ? range_at(&symbols->ranges[ELF_VARIABLE], address) : NULL;
}

bool image_has_code_at(const struct image_symbols *symbols, uint32_t address)
{
    return symbols != NULL && range_at(&symbols->ranges[ELF_CODE], address) != NULL;
}

bool image_names_functions(const struct image_symbols *symbols)
{
    return symbols != NULL && symbols->ranges[ELF_FUNCTION].count > 0;
}

struct Dwarf *image_dwarf(const struct image_symbols *symbols)
{
    return symbols != NULL ? symbols->dwarf : NULL;
}

// The linker leaves the functions that it has dropped at address 0, where there is no code.
void image_add_places(const struct image_symbols *symbols, uint32_t address,
                      struct source_places *places)
{
    const struct named_range *function = image_function_at(symbols, address);
    struct source_place known = {.function = function != NULL ? function->name : NULL};
    debug_info_add_places(image_has_code_at(symbols, address) ? symbols->dwarf : NULL, address,
                          known, places);
}

void image_append_place(struct text_buffer *text, const struct image_symbols *symbols,
                        uint32_t address)
{
    struct source_places places = {0};
    image_add_places(symbols, address, &places);
    const struct source_place *place = places.places;
    if (place->function != NULL && place->file != NULL) {
        text_append_format(text, "%s (%s:%d)", place->function, path_name(place->file),
                           place->line);
    } else if (place->function != NULL) {
        text_append_format(text, "%s (0x%08X)", place->function, address);
    } else {
        text_append_format(text, "0x%08X", address);
    }
    free(places.places);
}
