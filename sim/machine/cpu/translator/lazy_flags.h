// The guest's flags, as the assembler tracks them through a superblock.
//
// An instruction that sets flags costs no code for that. It leaves a recipe: how the flags follow
// from registers. A condition follows the recipe to get the host's flags, and an exit follows it to
// save them in the frame. Before a register that a recipe needs is overwritten, its value is kept.
// Of the temporary registers, these functions change only RCX.
#pragma once

#include "cpu_effects.h"
#include "frame.h"

enum recipe_kind {
    RECIPE_SAVED,      // it is in the frame
    RECIPE_VALUE,      // N and Z describe a
    RECIPE_AND,        // or a & b
    RECIPE_BIT,        // C is bit b of a
    RECIPE_ADD,        // any flag, as after a + b
    RECIPE_SUBTRACT,   // or a - b
    RECIPE_SUM,        // as after the addition of b that gave a
    RECIPE_DIFFERENCE, // or its subtraction
};

struct recipe {
    enum recipe_kind kind;
    struct x86_operand a, b;
    uint32_t origin; // the same for all that one instruction leaves
};

#define RECIPE_COUNT 3

struct lazy_flags {
    struct x86_code *code;
    struct recipe recipes[RECIPE_COUNT]; // in the order of enum flag_set
    uint32_t origin;                     // of new recipes; the user counts it up from 1
    uint32_t next_kept;
    // Which of the guest's flags the host's were, at that count of changes.
    struct {
        uint32_t origin, changes;
        unsigned flags;
        bool borrows; // its carry is the opposite of C
    } host;
};

void lazy_define(struct lazy_flags *lazy, unsigned flags, enum recipe_kind kind,
                 struct x86_operand a, struct x86_operand b);

// Notes that the host's flags are now those of the present instruction.
void lazy_note_host(struct lazy_flags *lazy, unsigned flags, bool borrows);

// For flags that nobody can see any more.
void lazy_forget(struct lazy_flags *lazy, unsigned flags);

// Copies a value to a place where a new recipe can refer to it. That takes RCX if it is in memory.
struct x86_operand lazy_keep(struct lazy_flags *lazy, struct x86_operand value);

// To be called before these registers change, if those flags are still needed then.
void lazy_protect(struct lazy_flags *lazy, unsigned flags, uint32_t registers);

void lazy_save(struct lazy_flags *lazy, unsigned flags);

// Returns the condition of the host that then stands for it.
enum x86_condition lazy_test(struct lazy_flags *lazy, enum condition condition);

// Puts C, or its opposite, into the host's carry.
void lazy_load_carry(struct lazy_flags *lazy, bool as_borrow);
