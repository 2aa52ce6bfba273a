#include "debug_file_name.h"
#include "debug_info.h"

#include <dwarf.h>
#include <elfutils/libdw.h>

struct unit_visit {
    void (*visit)(void *context, const struct debug_point *point);
    void *context;
    const char *folder;
};

static void visit_statements(const struct unit_visit *visit, Dwarf_Die *unit)
{
    Dwarf_Lines *rows = NULL;
    size_t count = 0;
    if (dwarf_getsrclines(unit, &rows, &count) != 0) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        Dwarf_Line *row = dwarf_onesrcline(rows, i);
        bool begins_statement = false;
        bool ends_sequence = false;
        struct debug_point point = {.folder = visit->folder,
                                    .file = debug_file_name(dwarf_linesrc(row, NULL, NULL))};
        dwarf_linebeginstatement(row, &begins_statement);
        dwarf_lineendsequence(row, &ends_sequence);
        dwarf_lineaddr(row, &point.address);
        dwarf_lineno(row, &point.line);
        if (begins_statement && !ends_sequence) {
            visit->visit(visit->context, &point);
        }
    }
}

static int visit_function(Dwarf_Die *function, void *context)
{
    const struct unit_visit *visit = context;
    struct debug_point point = {.is_function = true, .folder = visit->folder};
    if (dwarf_entrypc(function, &point.address) == 0 &&
        dwarf_decl_line(function, &point.line) == 0) {
        point.file = debug_file_name(dwarf_decl_file(function));
        visit->visit(visit->context, &point);
    }
    return DWARF_CB_OK;
}

void debug_info_visit_points(struct Dwarf *info,
                             void (*visit)(void *context, const struct debug_point *point),
                             void *context)
{
    Dwarf_Die unit;
    for (Dwarf_CU *each = NULL; dwarf_get_units(info, each, &each, NULL, NULL, &unit, NULL) == 0;) {
        Dwarf_Attribute folder;
        struct unit_visit in_unit = {visit, context,
                                     dwarf_formstring(dwarf_attr(&unit, DW_AT_comp_dir, &folder))};
        visit_statements(&in_unit, &unit);
        dwarf_getfuncs(&unit, visit_function, &in_unit, 0);
    }
}
