#include "thumb_code.h"

#define LONGEST_FUNCTION 0x4000U
#define LONGEST_PROLOGUE 0x60U // a compiler mixes other work into it

// A 32-bit instruction has its first halfword on top. 0 where there is no memory.
static uint32_t opcode_at(const struct core *core, uint32_t address)
{
    uint32_t first = 0;
    uint32_t second = 0;
    core_read(core, address, 2, &first);
    return first >= 0xE800 && core_read(core, address + 2, 2, &second) ? first << 16 | second
                                                                       : first;
}

static uint32_t size_of(uint32_t opcode)
{
    return opcode > 0xFFFF ? 4 : 2;
}

static uint32_t branch_offset(uint32_t opcode)
{
    uint32_t sign = opcode >> 26 & 1;
    uint32_t i1 = ~(opcode >> 13 ^ sign) & 1;
    uint32_t i2 = ~(opcode >> 11 ^ sign) & 1;
    return (sign != 0 ? 0xFF000000U : 0) | i1 << 23 | i2 << 22 | (opcode >> 16 & 0x3FF) << 12 |
           (opcode & 0x7FF) << 1;
}

bool thumb_call_before(const struct core *core, uint32_t link, struct thumb_call *call)
{
    uint32_t next = link - 1;
    if (link % 2 == 0) {
        return false;
    }
    if ((opcode_at(core, next - 4) & 0xF800D000) == 0xF000D000) { // BL
        *call = (struct thumb_call){next - 4, next + branch_offset(opcode_at(core, next - 4))};
        return true;
    }
    *call = (struct thumb_call){next - 2, THUMB_UNKNOWN_TARGET};
    return (opcode_at(core, next - 2) & 0xFFFFFF87) == 0x4780; // BLX
}

static uint32_t bytes_of_registers(uint32_t list)
{
    return 4 * (uint32_t)__builtin_popcount(list);
}

static bool saves_link(uint32_t opcode)
{
    return (opcode & 0xFFFFFF00) == 0xB500 || (opcode & 0xFFFFE000) == 0xE92D4000 ||
           opcode == 0xF84DED04;
}

// How far the instruction moves the stack pointer down.
static uint32_t pushed_bytes(uint32_t opcode)
{
    uint32_t immediate = (opcode >> 15 & 0x800) | (opcode >> 4 & 0x700) | (opcode & 0xFF);
    if ((opcode & 0xFFFFFE00) == 0xB400) { // PUSH
        return bytes_of_registers(opcode & 0x1FF);
    }
    if ((opcode & 0xFFFF0000) == 0xE92D0000) { // PUSH.W
        return bytes_of_registers(opcode & 0xFFFF);
    }
    if ((opcode & 0xFFFF0FFF) == 0xF84D0D04) { // PUSH.W of one register
        return 4;
    }
    if ((opcode & 0xFFBF0E00) == 0xED2D0A00) { // VPUSH
        return 4 * (opcode & 0xFF);
    }
    if ((opcode & 0xFFFFFF80) == 0xB080) { // SUB SP
        return 4 * (opcode & 0x7F);
    }
    if ((opcode & 0xFBFF8F00) == 0xF2AD0D00) { // SUBW SP
        return immediate;
    }
    if ((opcode & 0xFBFF8F00) == 0xF1AD0D00) { // SUB.W SP, with a rotated byte
        return immediate < 0x400 ? immediate & 0xFF
                                 : (0x80 | (immediate & 0x7F)) << (32 - (immediate >> 7));
    }
    return 0;
}

bool thumb_frame_between(const struct core *core, uint32_t start, uint32_t pc,
                         struct thumb_frame *frame)
{
    *frame = (struct thumb_frame){0};
    if (pc - start > LONGEST_FUNCTION) {
        return false;
    }
    uint32_t prologue = start;
    for (uint32_t at = start; at < pc; at += size_of(opcode_at(core, at))) {
        uint32_t opcode = opcode_at(core, at);
        if (saves_link(opcode) && !frame->holds_link) {
            frame->holds_link = true;
            frame->link_offset = -4U; // LR is the highest of what it pushes
            prologue = at;
        }
        if (at - prologue < LONGEST_PROLOGUE) {
            frame->size += pushed_bytes(opcode);
            frame->link_offset += pushed_bytes(opcode);
        }
    }
    return true;
}

bool thumb_find_prologue(const struct core *core, uint32_t pc, uint32_t *start)
{
    for (*start = pc - 2; pc - *start <= LONGEST_FUNCTION; *start -= 2) {
        if (saves_link(opcode_at(core, *start))) {
            return true;
        }
    }
    return false;
}

uint32_t thumb_popped_bytes(const struct core *core, uint32_t address)
{
    uint32_t opcode = opcode_at(core, address);
    if ((opcode & 0xFFFFFE00) == 0xBC00) {
        return bytes_of_registers(opcode & 0x1FF);
    }
    if ((opcode & 0xFFFF0000) == 0xE8BD0000) {
        return bytes_of_registers(opcode & 0xFFFF);
    }
    return (opcode & 0xFFFF0FFF) == 0xF85D0B04 ? 4 : 0;
}
