// Single-precision arithmetic as the ARMv7-M Architecture Reference Manual defines it, worked out
// in integers so that it is the same on every host. Numbers are passed as their bits. Each function
// takes its modes from `fpscr`, and adds its exception flags there.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define FLOAT_SIGN 0x80000000U

#define FPSCR_INVALID (1U << 0)
#define FPSCR_DIVISION_BY_ZERO (1U << 1)
#define FPSCR_OVERFLOW (1U << 2)
#define FPSCR_UNDERFLOW (1U << 3)
#define FPSCR_INEXACT (1U << 4)
#define FPSCR_INPUT_DENORMAL (1U << 7)
#define FPSCR_ROUNDING_SHIFT 22
#define FPSCR_FLUSH_TO_ZERO (1U << 24)
#define FPSCR_DEFAULT_NAN (1U << 25)
#define FPSCR_ALTERNATIVE_HALF (1U << 26)
#define FPSCR_MODES 0x07C00000U
#define FPSCR_CONDITION 0xF0000000U
#define FPSCR_WRITABLE 0xF7C0009FU

enum float_rounding {
    ROUND_TO_NEAREST,
    ROUND_UP,
    ROUND_DOWN,
    ROUND_TO_ZERO,
};

// An integer is such a number with no fraction bits.
struct fixed_format {
    bool is_signed;
    uint32_t bits, fraction_bits;
};

static inline enum float_rounding float_rounding_of(uint32_t fpscr)
{
    return (enum float_rounding)(fpscr >> FPSCR_ROUNDING_SHIFT & 3);
}

uint32_t float_add(uint32_t a, uint32_t b, uint32_t *fpscr);
uint32_t float_subtract(uint32_t a, uint32_t b, uint32_t *fpscr);
uint32_t float_multiply(uint32_t a, uint32_t b, uint32_t *fpscr);
uint32_t float_divide(uint32_t a, uint32_t b, uint32_t *fpscr);
uint32_t float_square_root(uint32_t a, uint32_t *fpscr);

// addend + a * b, rounded once.
uint32_t float_multiply_add(uint32_t addend, uint32_t a, uint32_t b, uint32_t *fpscr);

// Sets the condition bits. If `strict`, a quiet NaN is invalid too.
void float_compare(uint32_t a, uint32_t b, bool strict, uint32_t *fpscr);

// The result is extended to 32 bits.
uint32_t float_to_fixed(uint32_t a, struct fixed_format format, enum float_rounding rounding,
                        uint32_t *fpscr);
uint32_t float_from_fixed(uint32_t value, struct fixed_format format, enum float_rounding rounding,
                          uint32_t *fpscr);

uint32_t float_to_half(uint32_t a, uint32_t *fpscr);
uint32_t float_from_half(uint32_t half, uint32_t *fpscr);
