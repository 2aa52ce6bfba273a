// For a build without elfutils. No file opens, so the other calls have nothing to do.

#include "elf_file.h"

bool elf_file_open(struct elf_file *file, const char *name, const uint8_t *bytes, size_t count,
                   struct problem *problem)
{
    (void)file;
    (void)bytes;
    (void)count;
    return FAIL(
        problem,
        "%s: this build has no elfutils, and reads no ELF file; give it a .bin or .hex file", name);
}

void elf_file_close(struct elf_file *file)
{
    (void)file;
}

void elf_file_visit_flash(const struct elf_file *file,
                          void (*visit)(void *context, const struct elf_piece *piece),
                          void *context)
{
    (void)file;
    (void)visit;
    (void)context;
}

void elf_file_visit_ranges(const struct elf_file *file,
                           void (*visit)(void *context, const struct elf_range *range),
                           void *context)
{
    (void)file;
    (void)visit;
    (void)context;
}
