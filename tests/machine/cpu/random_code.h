// Seeded random instructions, class by class as the architecture manual groups the encodings.
// This table is kept apart from the decoder's, so that a slip in either one shows.
#pragma once

#include "machine.h"
#include "seeded.h"

enum class_kind {
    CLASS_COMPUTES,
    CLASS_ACCESSES, // wants registers that point into the RAM
    CLASS_CONTROLS, // may branch, or is for another reason not used in sequences
};

// In a pattern, `x` is any bit, `r` four bits of a register other than SP and PC, and `b` four
// bits of any register but PC. No `r` or `b` repeats a register unless the class computes.
// Not every instance is an instruction.
struct code_class {
    const char *name;
    enum class_kind kind;
    const char *pattern;
};

extern const struct code_class code_classes[];
extern const size_t code_class_count;

uint32_t random_opcode(struct seeded *random, const struct code_class *class);

// Fills registers and flags, with a liking for the values at which arithmetic has its edges.
void random_state(struct seeded *random, struct cpu *cpu, bool pointers);
