#include "image_symbols.h"

#include "allocation.h"
#include "elf_file.h"
#include "files.h"

#include <gelf.h>
#include <stdlib.h>

#define MOST_PATCHED_BYTES 64

struct ranges {
    struct named_range *ranges;
    size_t count, capacity;
};

struct image_symbols {
    struct elf_file file;
    Dwarf *dwarf;
    struct ranges functions, variables, code_sections;
};

static void add_range(struct ranges *list, struct named_range range)
{
    list->ranges =
        allocate_room(list->ranges, &list->capacity, list->count + 1, sizeof *list->ranges);
    list->ranges[list->count++] = range;
}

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

// Weak names go first: every unused interrupt has one for the same default handler.
static void add_symbols(struct image_symbols *symbols, Elf_Scn *table, bool weak)
{
    Elf_Data *data = elf_getdata(table, NULL);
    size_t count = data != NULL ? data->d_size / sizeof(Elf32_Sym) : 0;
    for (size_t i = 0; i < count; i++) {
        GElf_Sym symbol = {0};
        gelf_getsym(data, (int)i, &symbol);
        struct named_range range = {
            elf_strptr(symbols->file.elf, elf32_getshdr(table)->sh_link, symbol.st_name),
            (uint32_t)symbol.st_value, (uint32_t)symbol.st_size};
        if (range.name == NULL || (GELF_ST_BIND(symbol.st_info) == STB_WEAK) != weak) {
            continue;
        }
        if (GELF_ST_TYPE(symbol.st_info) == STT_FUNC) {
            range.start &= ~1U;
            add_range(&symbols->functions, range);
        } else if (GELF_ST_TYPE(symbol.st_info) == STT_OBJECT) {
            add_range(&symbols->variables, range);
        }
    }
}

static void read_tables(struct image_symbols *symbols)
{
    Elf *elf = symbols->file.elf;
    for (Elf_Scn *each = NULL; (each = elf_nextscn(elf, each)) != NULL;) {
        const Elf32_Shdr *section = elf32_getshdr(each);
        if (section->sh_type == SHT_SYMTAB) {
            add_symbols(symbols, each, true);
            add_symbols(symbols, each, false);
        } else if ((section->sh_flags & SHF_EXECINSTR) && section->sh_type != SHT_NOBITS) {
            add_range(&symbols->code_sections,
                      (struct named_range){"", section->sh_addr, section->sh_size});
        }
    }
    symbols->dwarf = dwarf_begin_elf(elf, DWARF_C_READ, NULL);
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
    read_tables(symbols);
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
        dwarf_end(symbols->dwarf);
        elf_file_close(&symbols->file);
        free(symbols->functions.ranges);
        free(symbols->variables.ranges);
        free(symbols->code_sections.ranges);
    }
    free(symbols);
}

// --- Looking up

const struct named_range *image_function_at(const struct image_symbols *symbols, uint32_t address)
{
    return symbols != NULL ? range_at(&symbols->functions, address) : NULL;
}

const struct named_range *image_variable_at(const struct image_symbols *symbols, uint32_t address)
{
    return symbols != NULL ? range_at(&symbols->variables, address) : NULL;
}

bool image_has_code_at(const struct image_symbols *symbols, uint32_t address)
{
    return symbols != NULL && range_at(&symbols->code_sections, address) != NULL;
}

bool image_names_functions(const struct image_symbols *symbols)
{
    return symbols != NULL && symbols->functions.count > 0;
}

Dwarf *image_dwarf(const struct image_symbols *symbols)
{
    return symbols != NULL ? symbols->dwarf : NULL;
}

// The linker leaves the functions that it has dropped at address 0, where there is no code.
static bool find_unit(const struct image_symbols *symbols, uint32_t address, Dwarf_Die *unit)
{
    Dwarf_CU *each = NULL;
    while (image_has_code_at(symbols, address) &&
           dwarf_get_units(symbols->dwarf, each, &each, NULL, NULL, unit, NULL) == 0) {
        if (dwarf_haspc(unit, address) == 1) {
            return true;
        }
    }
    return false;
}

void image_add_places(const struct image_symbols *symbols, uint32_t address,
                      struct source_places *places)
{
    const struct named_range *function = image_function_at(symbols, address);
    struct source_place known = {.function = function != NULL ? function->name : NULL};
    Dwarf_Die unit;
    source_places_add_in_unit(places, find_unit(symbols, address, &unit) ? &unit : NULL, address,
                              known);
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
