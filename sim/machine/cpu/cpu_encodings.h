// The Thumb instruction set as tables of bit patterns, top bit first. The first match counts.
//
//   0 1      fixed bits              -        ignored
//   d n m a  registers, but not PC   D N M A  registers, PC included
//   x X      both d and n            i        immediate
//   t        shift type              s        shift amount, or a bit position
//   r        rotation in bytes       c        condition
//   S        sets the flags          j k      J1 and J2 of a wide branch
//   h        the immediate's top four bits, where they stand out of order
//   e f g    sd, sn and sm, but for their lowest bits, which are E F G or else 0
//   P U W    index first, add the offset, write the base back
//
// A letter's bits are joined from left to right, wherever they stand.
#pragma once

#include "cpu_instruction.h"

#include <stddef.h>

// What a pattern cannot say.
enum encoding_trait {
    FLAGS_OUTSIDE_IT = 1 << 0,
    FLAGS_ALWAYS = 1 << 1,
    TIMES_2 = 1 << 2,     // the immediate counts halfwords
    TIMES_4 = 1 << 3,     // or words
    MODIFIED = 1 << 4,    // the immediate is a repeated or rotated byte
    NEGATIVE = 1 << 5,    // the immediate is subtracted
    FROM_PC = 1 << 6,     // the immediate is relative to the word-aligned PC
    FORWARD = 1 << 7,     // the immediate is the distance of a branch, unsigned
    RELATIVE = 1 << 8,    // or signed
    FROM_SP = 1 << 9,     // n is SP
    TO_SP = 1 << 10,      // d is SP
    WRITEBACK = 1 << 11,  // as if W were 1
    WITH_LR = 1 << 12,    // the list's ninth bit means LR
    WITH_PC = 1 << 13,    // or PC
    PC_IS_NONE = 1 << 14, // PC as n or a means that there is nothing to add
    FLOAT = 1 << 15,      // the immediate is a number of eight bits
    DOUBLES = 1 << 16,    // it moves pairs of the FPU's registers
    LIST = 1 << 17,       // the immediate counts the words to move
};

struct encoding {
    const char *pattern;
    enum operation operation;
    unsigned traits;
};

// 16-bit encodings first, then 32-bit ones. Those of either size end with one that matches all.
extern const struct encoding cpu_encodings[];
extern const size_t cpu_encoding_count;
