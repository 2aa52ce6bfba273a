#include "debug_file_name.h"
#include "debug_info.h"

#include <dwarf.h>
#include <elfutils/libdw.h>

struct Dwarf *debug_info_open(struct Elf *file)
{
    return dwarf_begin_elf(file, DWARF_C_READ, NULL);
}

void debug_info_close(struct Dwarf *info)
{
    dwarf_end(info);
}

// dwarf_addrdie needs an index of addresses, which clang does not write.
static bool find_unit(Dwarf *info, uint64_t address, Dwarf_Die *unit)
{
    for (Dwarf_CU *each = NULL; dwarf_get_units(info, each, &each, NULL, NULL, unit, NULL) == 0;) {
        if (dwarf_haspc(unit, address) == 1) {
            return true;
        }
    }
    return false;
}

static Dwarf_Word number_of(Dwarf_Die *entry, unsigned name)
{
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;
    dwarf_formudata(dwarf_attr(entry, name, &attribute), &number);
    return number;
}

static void move_to_call(struct source_place *place, Dwarf_Die *inlined)
{
    Dwarf_Die unit;
    Dwarf_Files *files = NULL;
    dwarf_getsrcfiles(dwarf_diecu(inlined, &unit, NULL, NULL), &files, NULL);
    place->file =
        debug_file_name(dwarf_filesrc(files, number_of(inlined, DW_AT_call_file), NULL, NULL));
    place->line = (int)number_of(inlined, DW_AT_call_line);
}

// Adds the functions within this scope that hold the address, from the innermost out.
static void add_functions(struct source_places *places, Dwarf_Die *scope, Dwarf_Addr address,
                          struct source_place *place)
{
    Dwarf_Die inner;
    int missing = dwarf_child(scope, &inner);
    while (missing == 0 && dwarf_haspc(&inner, address) != 1) {
        missing = dwarf_siblingof(&inner, &inner);
    }
    if (missing != 0) {
        return;
    }
    add_functions(places, &inner, address, place);
    int tag = dwarf_tag(&inner);
    if (tag == DW_TAG_subprogram || tag == DW_TAG_inlined_subroutine) {
        place->function = dwarf_diename(&inner);
        source_places_add(places, place);
    }
    if (tag == DW_TAG_inlined_subroutine) {
        move_to_call(place, &inner);
    }
}

static int number_of_line(Dwarf_Line *row)
{
    int number = 0;
    dwarf_lineno(row, &number);
    return number;
}

static bool begins_statement(Dwarf_Line *row)
{
    bool begins = false;
    dwarf_linebeginstatement(row, &begins);
    return begins;
}

// Optimising, GCC puts the instruction that makes a function's result down to the closing brace.
// It belongs to the statement before that.
static Dwarf_Line *find_row(Dwarf_Die *unit, uint64_t address)
{
    Dwarf_Line *row = dwarf_getsrc_die(unit, address);
    Dwarf_Lines *rows = NULL;
    size_t count = 0;
    int column = 0;
    if (dwarf_linecol(row, &column) != 0 || column != 1 || begins_statement(row) ||
        dwarf_getsrclines(unit, &rows, &count) != 0) {
        return row;
    }
    Dwarf_Line *statement = row;
    for (size_t i = 0; i < count && dwarf_onesrcline(rows, i) != row; i++) {
        statement =
            begins_statement(dwarf_onesrcline(rows, i)) ? dwarf_onesrcline(rows, i) : statement;
    }
    bool fits = dwarf_linesrc(statement, NULL, NULL) == dwarf_linesrc(row, NULL, NULL) &&
                number_of_line(statement) < number_of_line(row);
    return fits ? statement : row;
}

void debug_info_add_places(struct Dwarf *info, uint64_t address, struct source_place known,
                           struct source_places *places)
{
    size_t before = places->count;
    Dwarf_Die unit;
    if (find_unit(info, address, &unit)) {
        Dwarf_Line *line = find_row(&unit, address);
        known.file = debug_file_name(dwarf_linesrc(line, NULL, NULL));
        known.line = number_of_line(line);
        add_functions(places, &unit, address, &known);
    }
    if (places->count == before) {
        source_places_add(places, &known);
    }
}
