#include "elf_file.h"

#include <gelf.h>

struct range_visit {
    Elf *elf;
    void (*visit)(void *context, const struct elf_range *range);
    void *context;
};

static void visit_symbols(const struct range_visit *visit, Elf_Scn *table, bool weak)
{
    Elf_Data *data = elf_getdata(table, NULL);
    size_t count = data != NULL ? data->d_size / sizeof(Elf32_Sym) : 0;
    for (size_t i = 0; i < count; i++) {
        GElf_Sym symbol = {0};
        gelf_getsym(data, (int)i, &symbol);
        bool is_function = GELF_ST_TYPE(symbol.st_info) == STT_FUNC;
        struct elf_range range = {
            .kind = is_function ? ELF_FUNCTION : ELF_VARIABLE,
            .name = elf_strptr(visit->elf, elf32_getshdr(table)->sh_link, symbol.st_name),
            .start = (uint32_t)symbol.st_value & (is_function ? ~1U : ~0U), // without the Thumb bit
            .size = (uint32_t)symbol.st_size,
        };
        if (range.name != NULL && (GELF_ST_BIND(symbol.st_info) == STB_WEAK) == weak &&
            (is_function || GELF_ST_TYPE(symbol.st_info) == STT_OBJECT)) {
            visit->visit(visit->context, &range);
        }
    }
}

void elf_file_visit_ranges(const struct elf_file *file,
                           void (*visit)(void *context, const struct elf_range *range),
                           void *context)
{
    const struct range_visit in_file = {file->elf, visit, context};
    for (Elf_Scn *each = NULL; (each = elf_nextscn(file->elf, each)) != NULL;) {
        const Elf32_Shdr *section = elf32_getshdr(each);
        if (section->sh_type == SHT_SYMTAB) {
            visit_symbols(&in_file, each, true);
            visit_symbols(&in_file, each, false);
        } else if ((section->sh_flags & SHF_EXECINSTR) && section->sh_type != SHT_NOBITS) {
            visit(context, &(struct elf_range){ELF_CODE, "", section->sh_addr, section->sh_size});
        }
    }
}
