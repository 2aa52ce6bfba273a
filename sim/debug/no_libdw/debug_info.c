// For a build without elfutils. It opens no ELF file, and so never has debug information.

#include "debug_info.h"

struct Dwarf *debug_info_open(struct Elf *file)
{
    (void)file;
    return NULL;
}

void debug_info_close(struct Dwarf *info)
{
    (void)info;
}

void debug_info_add_places(struct Dwarf *info, uint64_t address, struct source_place known,
                           struct source_places *places)
{
    (void)info;
    (void)address;
    source_places_add(places, &known);
}

bool debug_info_find_frame(struct Dwarf *info, uint64_t address, struct frame_rules *rules)
{
    (void)info;
    (void)address;
    (void)rules;
    return false;
}

void debug_info_visit_points(struct Dwarf *info,
                             void (*visit)(void *context, const struct debug_point *point),
                             void *context)
{
    (void)info;
    (void)visit;
    (void)context;
}
