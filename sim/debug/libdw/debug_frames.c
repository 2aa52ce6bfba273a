#include "debug_info.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <stdlib.h>

// Compilers describe a Cortex-M's frames by a register and an offset, and by nothing else.
static bool read_frame_address(Dwarf_Frame *frame, struct frame_rules *rules)
{
    Dwarf_Op *operations = NULL;
    size_t count = 0;
    if (dwarf_frame_cfa(frame, &operations, &count) != 0 || count != 1 ||
        operations->atom != DW_OP_bregx || operations->number >= FRAME_RULE_REGISTERS) {
        return false;
    }
    rules->base_register = (uint32_t)operations->number;
    rules->offset = (uint32_t)operations->number2;
    return true;
}

static struct saved_register read_register(Dwarf_Frame *frame, int number)
{
    Dwarf_Op room[3];
    Dwarf_Op *operations = NULL;
    size_t count = 0;
    if (dwarf_frame_register(frame, number, room, &operations, &count) != 0 || count == 0 ||
        operations->atom != DW_OP_call_frame_cfa) {
        return (struct saved_register){0};
    }
    return (struct saved_register){true, count > 1 ? (uint32_t)operations[1].number : 0};
}

bool debug_info_find_frame(struct Dwarf *info, uint64_t address, struct frame_rules *rules)
{
    Dwarf_Frame *frame = NULL;
    if (dwarf_cfi_addrframe(dwarf_getcfi(info), address, &frame) != 0) {
        return false;
    }
    for (int number = 0; number < FRAME_RULE_REGISTERS; number++) {
        rules->registers[number] = read_register(frame, number);
    }
    bool found = read_frame_address(frame, rules);
    free(frame);
    return found;
}
