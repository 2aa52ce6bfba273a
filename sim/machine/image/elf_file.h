// An ELF file that a linker made for an ARM chip: whole, and open in libelf.
#pragma once

#include "problem.h"

#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct elf_file {
    struct Elf *elf;
    char *bytes; // a copy of the file, which libelf works in
    size_t size;
};

// Some of the file's bytes, and where a flash programmer puts them.
struct elf_piece {
    uint32_t offset; // from the start of the flash
    uint32_t size;
    const uint8_t *bytes;
};

// A function, a variable, or a section of code.
struct elf_range {
    enum elf_range_kind {
        ELF_FUNCTION,
        ELF_VARIABLE,
        ELF_CODE,
        ELF_RANGE_KIND_COUNT
    } kind;
    const char *name; // lasts while the file is open
    uint32_t start, size;
};

static inline bool elf_file_has_magic(const uint8_t *bytes, size_t count)
{
    static const char magic[] = {0x7F, 'E', 'L', 'F'};
    return count >= sizeof magic && memcmp(bytes, magic, sizeof magic) == 0;
}

// False if it is cut short, damaged, for another processor, or not linked. `name` is for the
// problem's text. Only a file that opened needs closing.
bool elf_file_open(struct elf_file *file, const char *name, const uint8_t *bytes, size_t count,
                   struct problem *problem);
void elf_file_close(struct elf_file *file);

// Hands over all that belongs in the flash. What is to be loaded elsewhere, as into RAM, would not
// be there on a real chip either, and is left out.
void elf_file_visit_flash(const struct elf_file *file,
                          void (*visit)(void *context, const struct elf_piece *piece),
                          void *context);

// Weak names come first: every unused interrupt has one for the same default handler.
void elf_file_visit_ranges(const struct elf_file *file,
                           void (*visit)(void *context, const struct elf_range *range),
                           void *context);
