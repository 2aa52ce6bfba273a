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

    size_t before = places->count;
    Dwarf_Addr bias = 0;
    Dwarf_Die *unit = find_unit(module, address, &bias);
    if (unit != NULL) {
        Dwarf_Line *line = dwarf_getsrc_die(unit, address - bias);
        place.file = dwarf_linesrc(line, NULL, NULL);
        dwarf_lineno(line, &place.line);
        add_functions(places, unit, address - bias, &place);
    }
    if (places->count == before) {
        add(places, &place);
    }
}
