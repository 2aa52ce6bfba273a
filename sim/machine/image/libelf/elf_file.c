#include "elf_file.h"

#include "allocation.h"
#include "memory_map.h"

#include <libelf.h>
#include <stdlib.h>
#include <string.h>

#define AT_MACHINE offsetof(Elf32_Ehdr, e_machine)

static const char *processor_name(const uint8_t *header)
{
    static const struct {
        unsigned machine;
        const char *name;
    } names[] = {
        {EM_386, "x86"},      {EM_X86_64, "x86-64"}, {EM_AARCH64, "64-bit ARM"},
        {EM_RISCV, "RISC-V"}, {EM_AVR, "AVR"},       {EM_XTENSA, "Xtensa"},
    };
    if (header[EI_DATA] != ELFDATA2LSB) {
        return "a big-endian processor";
    }
    unsigned machine = header[AT_MACHINE] | (unsigned)header[AT_MACHINE + 1] << 8;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i].machine == machine) {
            return names[i].name;
        }
    }
    return machine == EM_ARM && header[EI_CLASS] == ELFCLASS32 ? NULL : "another processor";
}

// --- What is loaded where

// The boot flash answers at 0 too, and an image may be linked for either address.
static bool flash_offset(uint32_t address, uint32_t *offset)
{
    *offset = address >= CHIP_FLASH ? address - CHIP_FLASH : address;
    return address < CHIP_CCM;
}

// Leaves out what a linker puts around a segment's sections, such as the file's own header.
static void trim_to_sections(Elf *elf, Elf32_Phdr *segment)
{
    uint32_t first = UINT32_MAX;
    uint32_t end = 0;
    for (Elf_Scn *each = elf_nextscn(elf, NULL); each != NULL; each = elf_nextscn(elf, each)) {
        const Elf32_Shdr *section = elf32_getshdr(each);
        uint32_t start = section->sh_offset - segment->p_offset;
        if ((section->sh_flags & SHF_ALLOC) && section->sh_type != SHT_NOBITS &&
            section->sh_size > 0 && start < segment->p_filesz &&
            section->sh_size <= segment->p_filesz - start) {
            first = start < first ? start : first;
            end = start + section->sh_size > end ? start + section->sh_size : end;
        }
    }
    if (first < end) {
        segment->p_offset += first;
        segment->p_paddr += first;
    }
    if (elf_nextscn(elf, NULL) != NULL) {
        segment->p_filesz = first < end ? end - first : 0;
    }
}

static bool find_piece(const struct elf_file *file, size_t index, struct elf_piece *piece)
{
    Elf32_Phdr segment = elf32_getphdr(file->elf)[index];
    if (segment.p_type != PT_LOAD) {
        return false;
    }
    trim_to_sections(file->elf, &segment);
    if (segment.p_filesz == 0) {
        return false;
    }
    piece->size = segment.p_filesz;
    piece->bytes = (const uint8_t *)file->bytes + segment.p_offset;
    return flash_offset(segment.p_paddr, &piece->offset);
}

void elf_file_visit_flash(const struct elf_file *file,
                          void (*visit)(void *context, const struct elf_piece *piece),
                          void *context)
{
    for (size_t i = 0; i < elf32_getehdr(file->elf)->e_phnum; i++) {
        struct elf_piece piece;
        if (find_piece(file, i, &piece)) {
            visit(context, &piece);
        }
    }
}

// --- Checking. Each of these returns NULL, or what is wrong.

static const char cut_short[] = "the ELF file is cut short";
static const char damaged[] = "the ELF file is damaged";

static bool holds(const struct elf_file *file, uint64_t offset, uint64_t size)
{
    return size == 0 || offset + size <= file->size;
}

// libelf takes a table that is cut off for an empty one, so the sizes are checked here.
static const char *check_header(const struct elf_file *file)
{
    const Elf32_Ehdr *header = elf32_getehdr(file->elf);
    if (header == NULL) {
        return damaged;
    }
    if (header->e_type != ET_EXEC && header->e_type != ET_DYN) {
        return "the ELF file is no linked program";
    }
    if (!holds(file, header->e_phoff, header->e_phnum * sizeof(Elf32_Phdr)) ||
        !holds(file, header->e_shoff, header->e_shnum * sizeof(Elf32_Shdr))) {
        return cut_short;
    }
    size_t segments = 0;
    bool aligned = header->e_phoff % 4 == 0 && header->e_shoff % 4 == 0;
    return aligned && elf_getphdrnum(file->elf, &segments) == 0 && segments == header->e_phnum &&
                   elf32_getphdr(file->elf) != NULL
               ? NULL
               : damaged;
}

static const char *check_sections(const struct elf_file *file)
{
    for (Elf_Scn *each = NULL; (each = elf_nextscn(file->elf, each)) != NULL;) {
        const Elf32_Shdr *section = elf32_getshdr(each);
        if (section == NULL) {
            return damaged;
        }
        if (section->sh_type != SHT_NOBITS && !holds(file, section->sh_offset, section->sh_size)) {
            return cut_short;
        }
    }
    return NULL;
}

static const char *check_segments(const struct elf_file *file)
{
    bool fills_flash = false;
    for (size_t i = 0; i < elf32_getehdr(file->elf)->e_phnum; i++) {
        const Elf32_Phdr *segment = &elf32_getphdr(file->elf)[i];
        struct elf_piece piece;
        if (!holds(file, segment->p_offset, segment->p_filesz)) {
            return cut_short;
        }
        if (segment->p_type == PT_INTERP) {
            return "the ELF file is a program for an operating system, not firmware";
        }
        if (find_piece(file, i, &piece)) {
            fills_flash = true;
            if ((uint64_t)piece.offset + piece.size > CHIP_FLASH_BYTES) {
                return "the ELF file reaches beyond the 1 MB of flash at 0x08000000";
            }
        }
    }
    return fills_flash ? NULL : "the ELF file has nothing for the flash at 0x08000000";
}

bool elf_file_open(struct elf_file *file, const char *name, const uint8_t *bytes, size_t count,
                   struct problem *problem)
{
    if (!elf_file_has_magic(bytes, count)) {
        return FAIL(problem, "%s: this is no ELF file", name);
    }
    if (count < sizeof(Elf32_Ehdr)) {
        return FAIL(problem, "%s: %s", name, cut_short);
    }
    if (processor_name(bytes) != NULL) {
        return FAIL(problem, "%s: the ELF file is for %s, not for the STM32F405's 32-bit ARM", name,
                    processor_name(bytes));
    }
    elf_version(EV_CURRENT);
    file->bytes = memcpy(allocate_zeroed(count, 1), bytes, count);
    file->size = count;
    file->elf = elf_memory(file->bytes, count);
    const char *mistake = check_header(file);
    mistake = mistake != NULL ? mistake : check_sections(file);
    mistake = mistake != NULL ? mistake : check_segments(file);
    if (mistake != NULL) {
        elf_file_close(file);
        return FAIL(problem, "%s: %s", name, mistake);
    }
    return true;
}

void elf_file_close(struct elf_file *file)
{
    elf_end(file->elf);
    free(file->bytes);
}
