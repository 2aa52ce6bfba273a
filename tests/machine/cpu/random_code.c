#include "random_code.h"

#include "allocation.h"
#include "cpu_exceptions.h"
#include "cpu_float.h"

const struct code_class code_classes[] = {
    {"narrow shift, add, move", CLASS_COMPUTES, "00xx xxxx xxxx xxxx"},
    {"narrow data", CLASS_COMPUTES, "0100 00xx xxxx xxxx"},
    {"narrow extend", CLASS_COMPUTES, "1011 0010 xxxx xxxx"},
    {"narrow address", CLASS_COMPUTES, "1010 xxxx xxxx xxxx"},
    {"narrow stack access", CLASS_ACCESSES, "1001 xxxx xxxx xxxx"},
    {"narrow literal", CLASS_ACCESSES, "0100 1xxx xxxx xxxx"},
    {"push and pop", CLASS_ACCESSES, "1011 x100 xxxx 1xxx"},
    {"modified immediate", CLASS_COMPUTES, "11110x0 xxxx x r 0xxx r xxxxxxxx"},
    {"compare immediate", CLASS_COMPUTES, "11110x0 1101 1 r 0xxx 1111 xxxxxxxx"},
    {"test immediate", CLASS_COMPUTES, "11110x0 xx00 1 r 0xxx 1111 xxxxxxxx"},
    {"move immediate", CLASS_COMPUTES, "11110x0 001x x 1111 0xxx r xxxxxxxx"},
    {"plain immediate", CLASS_COMPUTES, "11110x1 0xxxx b 0xxx r xxxxxxxx"},
    {"address", CLASS_COMPUTES, "11110x1 0x0x0 1111 0xxx r xxxxxxxx"},
    {"saturate", CLASS_COMPUTES, "1111001 1x0x0 r 0xx1 r xx0xxxxx"},
    {"saturate, small shift", CLASS_COMPUTES, "1111001 1x0x0 r 0000 r xx00xxxx"},
    {"bit field", CLASS_COMPUTES, "1111001 1x1x0 r 0xxx r xx0xxxxx"},
    {"clear field", CLASS_COMPUTES, "1111001 10110 1111 0xxx r xx0xxxxx"},
    {"shifted register", CLASS_COMPUTES, "1110101 xxxx x r 0xxx r xxxx r"},
    {"unshifted register", CLASS_COMPUTES, "1110101 xxxx x r 0000 r 00xx r"},
    {"compare register", CLASS_COMPUTES, "1110101 1101 1 r 0xxx 1111 xxxx r"},
    {"test register", CLASS_COMPUTES, "1110101 xx00 1 r 0xxx 1111 xxxx r"},
    {"move register", CLASS_COMPUTES, "1110101 001x x 1111 00xx r xxxx r"},
    {"shift by register", CLASS_COMPUTES, "11111010 0xxx r 1111 r 0000 r"},
    {"extend and add", CLASS_COMPUTES, "11111010 0xxx r 1111 r 10xx r"},
    {"extend", CLASS_COMPUTES, "11111010 0xxx 1111 1111 r 10xx r"},
    {"packed", CLASS_COMPUTES, "11111010 1xxx r 1111 r 0xxx r"},
    {"miscellaneous", CLASS_COMPUTES, "11111010 10xx r 1111 r 10xx r"},
    {"multiply and add", CLASS_COMPUTES, "11111011 0xxx r r r 00xx r"},
    {"multiply", CLASS_COMPUTES, "11111011 0000 r 1111 r 0000 r"},
    {"multiply to one word", CLASS_COMPUTES, "11111011 010x r 1111 r 00xx r"},
    {"multiply two halves", CLASS_COMPUTES, "11111011 0001 r 1111 r 00xx r"},
    {"multiply halves", CLASS_COMPUTES, "11111011 0x11 r 1111 r 000x r"},
    {"multiply dual", CLASS_COMPUTES, "11111011 0010 r 1111 r 000x r"},
    {"long multiply", CLASS_COMPUTES, "11111011 1xx0 r 0xxx 10xx 0xx0 r"},
    {"long multiply of halves", CLASS_COMPUTES, "11111011 110x r 0xxx 10xx 1xxx r"},
    {"divide", CLASS_COMPUTES, "11111011 10x1 r 1111 r 1111 r"},
    {"store", CLASS_ACCESSES, "11111000 1xx0 b r 0xxx xxxxxxxx"},
    {"store, indexed", CLASS_ACCESSES, "11111000 0xx0 r r 1xxx xxxxxxxx"},
    {"store by register", CLASS_ACCESSES, "11111000 0xx0 b r 000000xx r"},
    {"load", CLASS_ACCESSES, "1111100x 1xx1 b r 0xxx xxxxxxxx"},
    {"load, indexed", CLASS_ACCESSES, "1111100x 0xx1 r r 1xxx xxxxxxxx"},
    {"load by register", CLASS_ACCESSES, "1111100x 0xx1 b r 000000xx r"},
    {"load a literal", CLASS_ACCESSES, "1111100x xxx1 1111 r 0xxx xxxxxxxx"},
    {"preload", CLASS_ACCESSES, "1111100x 1001 b 1111 xxxx xxxxxxxx"},
    {"preload backwards", CLASS_ACCESSES, "1111100x 0001 b 1111 1100 xxxxxxxx"},
    {"preload by register", CLASS_ACCESSES, "1111100x 0001 b 1111 000000xx r"},
    {"two words", CLASS_ACCESSES, "11101001 x1xx b r r xxxxxxxx"},
    {"two words, then index", CLASS_ACCESSES, "11101000 x11x b r r xxxxxxxx"},
    {"several words", CLASS_ACCESSES, "1110100x x0xx 0000 0x0xxxxx xx1x1xx0"},
    {"several words on the stack", CLASS_ACCESSES, "1110100x x01x 1101 0x0xxxxx xx1x1xxx"},
    {"load exclusive", CLASS_CONTROLS, "11101000 0101 b r 1111 xxxxxxxx"},
    {"load exclusive, narrow", CLASS_CONTROLS, "11101000 1101 b r 1111 010x 1111"},
    {"store exclusive", CLASS_CONTROLS, "11101000 0100 b r r xxxxxxxx"},
    {"store exclusive, narrow", CLASS_CONTROLS, "11101000 1100 b r 1111 010x r"},
    {"load PC", CLASS_CONTROLS, "11111000 0101 b 1111 11xx xxxxxx00"},
    {"return", CLASS_CONTROLS, "11101000 10x1 1101 100xxxxx xxxxxxx1"},
    {"table branch", CLASS_CONTROLS, "11101000 1101 r 1111 0000 000x r"},
    {"table branch from PC", CLASS_CONTROLS, "11101000 1101 1111 1111 0000 000x r"},
    {"conditional branch", CLASS_CONTROLS, "11110x x0xx xxxxxx 10x0x xxxxxxxxxxx"},
    {"other conditional branch", CLASS_CONTROLS, "11110x xx0x xxxxxx 10x0x xxxxxxxxxxx"},
    {"branch and call", CLASS_CONTROLS, "11110x xxxxxxxxxx 1xx1x xxxxxxxxxxx"},
    {"barrier", CLASS_CONTROLS, "11110011 10111111 10001111 010x 1111"},
    {"read status", CLASS_CONTROLS, "11110011 11101111 1000 r 000000xx"},
    {"read mask", CLASS_CONTROLS, "11110011 11101111 1000 r 000100xx"},
    {"write status", CLASS_CONTROLS, "11110011 1000 r 1000 1x00 000000xx"},
    {"multiply and add floats", CLASS_COMPUTES, "11101110 0x0x xxxx xxxx 1010 xxx0 xxxx"},
    {"multiply or add floats", CLASS_COMPUTES, "11101110 0x1x xxxx xxxx 1010 xxx0 xxxx"},
    {"divide floats, or fuse", CLASS_COMPUTES, "11101110 1x0x xxxx xxxx 1010 xxx0 xxxx"},
    {"fuse floats", CLASS_COMPUTES, "11101110 1x10 xxxx xxxx 1010 xxx0 xxxx"},
    {"float immediate", CLASS_COMPUTES, "11101110 1x11 xxxx xxxx 1010 0000 xxxx"},
    {"one float, or a half", CLASS_COMPUTES, "11101110 1x11 00xx xxxx 1010 x1x0 xxxx"},
    {"compare floats", CLASS_COMPUTES, "11101110 1x11 0100 xxxx 1010 x1x0 xxxx"},
    {"compare a float with 0", CLASS_COMPUTES, "11101110 1x11 0101 xxxx 1010 x100 0000"},
    {"float from integer", CLASS_COMPUTES, "11101110 1x11 1000 xxxx 1010 x1x0 xxxx"},
    {"float to integer", CLASS_COMPUTES, "11101110 1x11 110x xxxx 1010 x1x0 xxxx"},
    {"float to fixed point", CLASS_COMPUTES, "11101110 1x11 111x xxxx 1010 11x0 xxxx"},
    {"float to short fixed point", CLASS_COMPUTES, "11101110 1x11 111x xxxx 1010 01x0 0xxx"},
    {"float from short fixed point", CLASS_COMPUTES, "11101110 1x11 101x xxxx 1010 01x0 0xxx"},
    {"float from fixed point", CLASS_CONTROLS, "11101110 1x11 101x xxxx 1010 11x0 xxxx"},
    {"move a float", CLASS_COMPUTES, "11101110 000x xxxx r 1010 x001 0000"},
    {"move half a double", CLASS_COMPUTES, "11101110 00xx xxxx r 1011 0001 0000"},
    {"move two floats", CLASS_CONTROLS, "11101100 010x r r 1010 00x1 0xxx"},
    {"move a double", CLASS_CONTROLS, "11101100 010x r r 1011 0001 xxxx"},
    {"move FPSCR", CLASS_COMPUTES, "11101110 111x 0001 r 1010 0001 0000"},
    {"flags from FPSCR", CLASS_COMPUTES, "11101110 1111 0001 1111 1010 0001 0000"},
    {"load or store a float", CLASS_ACCESSES, "11101101 xx0x b xxxx 1010 xxxxxxxx"},
    {"load or store a double", CLASS_ACCESSES, "11101101 x00x b xxxx 1011 xxxxxxxx"},
    {"load a literal float", CLASS_ACCESSES, "11101101 x001 1111 xxxx 101x xxxxxxxx"},
    {"several floats", CLASS_ACCESSES, "11101100 1xxx b 0xxx 1010 0000xxxx"},
    {"several doubles", CLASS_ACCESSES, "11101100 10xx b 0xxx 1011 0000xxx0"},
    {"several floats downwards", CLASS_ACCESSES, "11101101 001x b 0xxx 101x 0000xxx0"},
};

const size_t code_class_count = COUNT_OF(code_classes);

static uint32_t random_register(struct seeded *random, uint32_t excluded)
{
    for (;;) {
        uint32_t number = (uint32_t)seeded_between(random, 0, CPU_LR);
        if (!(excluded >> number & 1)) {
            return number;
        }
    }
}

uint32_t random_opcode(struct seeded *random, const struct code_class *class)
{
    uint32_t opcode = 0;
    uint32_t used = 0;
    for (const char *part = class->pattern; *part != '\0'; part++) {
        if (*part == 'r' || *part == 'b') {
            uint32_t number = random_register(random, used | (*part == 'r' ? 1U << CPU_SP : 0));
            used |= class->kind == CLASS_COMPUTES ? 0 : 1U << number;
            opcode = opcode << 4 | number;
        } else if (*part != ' ') {
            opcode = opcode << 1 | (*part == 'x' ? seeded_next(random) & 1 : *part == '1');
        }
    }
    return opcode;
}

static uint32_t random_number(struct seeded *random)
{
    static const uint16_t edges[] = {0, 0, 1, 0x7F7F, 0x7FFF, 0x8000, 0x8080, 0xFFFF, 0xFFFF};
    int32_t last = (int32_t)COUNT_OF(edges) - 1;
    switch (seeded_between(random, 0, 3)) {
    case 0:
        return (uint32_t)seeded_between(random, -4, 66);
    case 1: {
        uint32_t high = edges[seeded_between(random, 0, last)];
        return high << 16 | edges[seeded_between(random, 0, last)];
    }
    default:
        return (uint32_t)seeded_next(random);
    }
}

// Near one another, near the ends of the ranges, and with few bits set, so that sums cancel and
// results fall on ties.
static uint32_t random_float(struct seeded *random)
{
    static const uint8_t exponents[] = {0,   0,   1,   63,  103, 112, 126, 127,
                                        127, 127, 142, 157, 190, 253, 255};
    static const uint32_t masks[] = {0, 1, 0x400000, 0x7F0000, 0x7FF000, 0x7FFFFF, 0x7FFFFF};
    if (seeded_between(random, 0, 7) == 0) {
        return random_number(random);
    }
    uint32_t exponent = exponents[seeded_between(random, 0, COUNT_OF(exponents) - 1)];
    exponent += exponent % 255 == 0 ? 0 : (uint32_t)seeded_between(random, 0, 1);
    uint32_t mask = masks[seeded_between(random, 0, COUNT_OF(masks) - 1)];
    uint32_t bits = (uint32_t)seeded_next(random);
    uint32_t fraction = (bits & mask) ^ (seeded_between(random, 0, 7) == 0 ? 0x7FFFFF : 0);
    return (bits & FLOAT_SIGN) | exponent << 23 | fraction;
}

// A base or an index, mostly aligned.
static uint32_t random_address_part(struct seeded *random)
{
    uint32_t part = (uint32_t)seeded_between(random, 0, 0xFF);
    part &= seeded_between(random, 0, 3) == 0 ? ~0U : ~3U;
    return seeded_between(random, 0, 2) == 0 ? part : MACHINE_RAM + 0x400 + part;
}

void random_state(struct seeded *random, struct cpu *cpu, bool pointers)
{
    for (int i = 0; i < CPU_PC; i++) {
        cpu->r[i] = pointers ? random_address_part(random) : random_number(random);
    }
    cpu->r[CPU_SP] = MACHINE_STACK + 4 * (uint32_t)seeded_between(random, 0, 1);
    cpu_set_xpsr(cpu, ((uint32_t)seeded_next(random) & 0xF80F0000) | 1U << 24);
    for (int i = 0; i < CPU_FLOAT_REGISTER_COUNT; i++) {
        cpu->fpu.s[i] = random_float(random);
    }
    // Flags that are set already would hide those that an instruction sets.
    static const uint32_t fpscr_masks[] = {FPSCR_MODES, FPSCR_MODES, FPSCR_INEXACT, FPSCR_WRITABLE};
    uint32_t fpscr_mask = fpscr_masks[seeded_between(random, 0, COUNT_OF(fpscr_masks) - 1)];
    cpu->fpu.fpscr = (uint32_t)seeded_next(random) & fpscr_mask;
    cpu->system.cpacr = MACHINE_FPU_ON;
    cpu->system.control |= CPU_CONTROL_FPU_IN_USE;
}
