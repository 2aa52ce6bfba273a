// What the DWARF sections of a program say. Wherever they are taken, NULL stands for none.
#pragma once

#include "source_places.h"

#include <stdbool.h>

struct Elf;
struct Dwarf;

// NULL if the file was built without -g.
struct Dwarf *debug_info_open(struct Elf *file);
void debug_info_close(struct Dwarf *info);

// Adds the place of the address, and then that of each call by which it was inlined. `known` is
// what the symbol table says of it.
void debug_info_add_places(struct Dwarf *info, uint64_t address, struct source_place known,
                           struct source_places *places);

// --- Frames

#define FRAME_RULE_REGISTERS 15

// How to find a function's frame at one address, and the registers that it has saved there.
struct frame_rules {
    uint32_t base_register, offset; // of the frame's address, which is the caller's stack pointer
    struct saved_register {
        bool is_saved;
        uint32_t offset; // from the frame's address
    } registers[FRAME_RULE_REGISTERS];
};

bool debug_info_find_frame(struct Dwarf *info, uint64_t address, struct frame_rules *rules);

// --- Beginnings

// Where a statement or a function begins.
struct debug_point {
    uint64_t address;
    bool is_function;
    const char *folder; // that the compiler ran in, or NULL
    const char *file;   // as seen from there, or NULL
    int line;
};

void debug_info_visit_points(struct Dwarf *info,
                             void (*visit)(void *context, const struct debug_point *point),
                             void *context);
