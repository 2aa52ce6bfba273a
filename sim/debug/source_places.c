#include "source_places.h"

#include "allocation.h"

#include <dwarf.h>

static void add(struct source_places *places, const struct source_place *place)
{
    places->places =
        allocate_room(places->places, &places->capacity, places->count + 1, sizeof *places->places);
    places->places[places->count++] = *place;
}

// dwfl_module_addrdie needs an index of addresses, which clang does not write.
static Dwarf_Die *find_unit(Dwfl_Module *module, uint64_t address, Dwarf_Addr *bias)
{
    Dwarf_Die *unit = dwfl_module_nextcu(module, NULL, bias);
    while (unit != NULL && dwarf_haspc(unit, address - *bias) != 1) {
        unit = dwfl_module_nextcu(module, unit, bias);
    }
    return unit;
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
    place->file = dwarf_filesrc(files, number_of(inlined, DW_AT_call_file), NULL, NULL);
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
        add(places, place);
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

void source_places_add_in_unit(struct source_places *places, Dwarf_Die *unit, uint64_t address,
                               struct source_place known)
{
    size_t before = places->count;
    if (unit != NULL) {
        Dwarf_Line *line = find_row(unit, address);
        known.file = dwarf_linesrc(line, NULL, NULL);
        known.line = number_of_line(line);
        add_functions(places, unit, address, &known);
    }
    if (places->count == before) {
        add(places, &known);
    }
}

void source_places_add(struct source_places *places, Dwfl *symbols, uint64_t address)
{
    Dwfl_Module *module = symbols != NULL ? dwfl_addrmodule(symbols, address) : NULL;
    if (module == NULL) {
        add(places, &(struct source_place){.offset = address});
        return;
    }
    Dwarf_Addr start = 0;
    struct source_place place = {
        .function = dwfl_module_addrname(module, address),
        .module = dwfl_module_info(module, NULL, &start, NULL, NULL, NULL, NULL, NULL),
    };
    place.offset = address - start;

    Dwarf_Addr bias = 0;
    Dwarf_Die *unit = find_unit(module, address, &bias);
    source_places_add_in_unit(places, unit, address - bias, place);
}
