// The names in a flash image: functions, variables, files and lines, from its ELF file.
// Wherever symbols are taken, NULL stands for an image that has none.
#pragma once

#include "debug_info.h"
#include "flash_image.h"
#include "text_buffer.h"

struct image_symbols;

// A function or a variable. The name lasts as long as the symbols.
struct named_range {
    const char *name;
    uint32_t start, size;
};

// NULL if the file is no ELF file, or is from another build than the image. A few bytes may differ,
// as in an image that was patched; `notice` then says so, and is otherwise left empty.
struct image_symbols *image_symbols_load(const char *path, const struct flash_image *image,
                                         struct problem *notice, struct problem *problem);
struct image_symbols *image_symbols_parse(const char *name, const uint8_t *bytes, size_t count,
                                          const struct flash_image *image, struct problem *notice,
                                          struct problem *problem);
void image_symbols_free(struct image_symbols *symbols);

// Each is NULL if there is none at the address.
const struct named_range *image_function_at(const struct image_symbols *symbols, uint32_t address);
const struct named_range *image_variable_at(const struct image_symbols *symbols, uint32_t address);

bool image_has_code_at(const struct image_symbols *symbols, uint32_t address);

// False for a file that was stripped.
bool image_names_functions(const struct image_symbols *symbols);

// Adds the place of the address, and then that of each call by which it was inlined.
void image_add_places(const struct image_symbols *symbols, uint32_t address,
                      struct source_places *places);

// "f (a.c:7)", or "f (0x08000120)" without lines, or "0x08000120". Of the file only the name.
void image_append_place(struct text_buffer *text, const struct image_symbols *symbols,
                        uint32_t address);

// NULL if the image was built without -g.
struct Dwarf *image_dwarf(const struct image_symbols *symbols);
