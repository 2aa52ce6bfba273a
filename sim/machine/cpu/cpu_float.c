#include "cpu_float.h"

#include "cpu_alu.h"

#define INFINITY_BITS 0x7F800000U
#define QUIET_BIT 0x00400000U
#define DEFAULT_NAN (INFINITY_BITS | QUIET_BIT)
#define HALF_SIGN 0x8000U
#define HALF_INFINITY 0x7C00U
#define HALF_SHORTFALL 13 // so many fewer fraction bits

struct format {
    int fraction_bits, exponent_bits;
    bool has_infinity, may_flush;
};

static const struct format single = {23, 8, .has_infinity = true, .may_flush = true};

enum kind {
    KIND_ZERO,
    KIND_FINITE,
    KIND_INFINITE,
    KIND_QUIET_NAN,
    KIND_SIGNALLING_NAN,
};

// A finite one is significand * 2^exponent. Where bits were lost, the lowest one is set.
struct number {
    enum kind kind;
    bool negative;
    int exponent;
    uint64_t significand;
};

static struct format half_format(uint32_t fpscr)
{
    return (struct format){10, 5, .has_infinity = !(fpscr & FPSCR_ALTERNATIVE_HALF)};
}

static int least_exponent(struct format format)
{
    return 2 - (1 << (format.exponent_bits - 1));
}

static bool flushes(struct format format, uint32_t fpscr)
{
    return format.may_flush && (fpscr & FPSCR_FLUSH_TO_ZERO);
}

static int top_bit(uint64_t value)
{
    return 63 - __builtin_clzll(value);
}

static uint32_t sign_of(bool negative)
{
    return negative ? FLOAT_SIGN : 0;
}

static bool is_nan(struct number number)
{
    return number.kind >= KIND_QUIET_NAN;
}

// --- Unpacking and rounding

static struct number unpack(uint32_t bits, struct format format, uint32_t *fpscr)
{
    uint32_t biased = alu_unsigned(bits >> format.fraction_bits, format.exponent_bits);
    uint32_t fraction = alu_unsigned(bits, format.fraction_bits);
    struct number number = {
        .kind = KIND_FINITE,
        .negative = (bits >> (format.fraction_bits + format.exponent_bits) & 1) != 0,
        .exponent = least_exponent(format) - format.fraction_bits,
        .significand = fraction,
    };
    if (biased == (1U << format.exponent_bits) - 1 && format.has_infinity) {
        bool quiet = fraction >> (format.fraction_bits - 1) != 0;
        enum kind nan = quiet ? KIND_QUIET_NAN : KIND_SIGNALLING_NAN;
        number.kind = fraction == 0 ? KIND_INFINITE : nan;
    } else if (biased != 0) {
        number.exponent += (int)biased - 1;
        number.significand |= 1U << format.fraction_bits;
    } else if (fraction == 0 || flushes(format, *fpscr)) {
        *fpscr |= fraction != 0 ? FPSCR_INPUT_DENORMAL : 0;
        number.kind = KIND_ZERO;
        number.significand = 0;
    }
    return number;
}

// Shifts right, or left if `amount` is negative. Lost bits leave the lowest one set.
static uint64_t shift_sticky(uint64_t value, int amount)
{
    if (amount <= 0) {
        return value << -amount;
    }
    return amount < 64 ? value >> amount | (value << (64 - amount) != 0) : value != 0;
}

// The magnitude in units of 2^exponent.
static uint64_t round_to_unit(struct number number, int exponent, enum float_rounding rounding,
                              bool *inexact)
{
    uint64_t quarters = shift_sticky(number.significand, exponent - number.exponent - 2);
    uint64_t whole = quarters / 4;
    uint64_t rest = quarters % 4;
    *inexact = rest != 0;
    if (rounding == ROUND_TO_NEAREST) {
        return whole + (rest > 2 || (rest == 2 && whole % 2 != 0));
    }
    return whole + (rest != 0 && rounding == (number.negative ? ROUND_DOWN : ROUND_UP));
}

// For a finite number. Underflow is judged before rounding.
static uint32_t round_magnitude(struct number number, struct format format,
                                enum float_rounding rounding, uint32_t *fpscr)
{
    int least = least_exponent(format);
    int exponent = number.exponent + top_bit(number.significand);
    bool tiny = exponent < least;
    if (tiny && flushes(format, *fpscr)) {
        *fpscr |= FPSCR_UNDERFLOW;
        return 0;
    }
    exponent = tiny ? least : exponent;
    bool inexact = false;
    // The leading one adds itself to the exponent, and so does a carry from rounding.
    uint64_t bits = ((uint64_t)(exponent - least) << format.fraction_bits) +
                    round_to_unit(number, exponent - format.fraction_bits, rounding, &inexact);
    uint32_t too_large = ((1U << format.exponent_bits) - format.has_infinity)
                         << format.fraction_bits;
    if (bits < too_large) {
        *fpscr |= (inexact ? FPSCR_INEXACT : 0) | (inexact && tiny ? FPSCR_UNDERFLOW : 0);
        return (uint32_t)bits;
    }
    *fpscr |= format.has_infinity ? FPSCR_OVERFLOW | FPSCR_INEXACT : FPSCR_INVALID;
    bool outwards =
        rounding == ROUND_TO_NEAREST || rounding == (number.negative ? ROUND_DOWN : ROUND_UP);
    return too_large - !(outwards && format.has_infinity);
}

// For anything but a NaN.
static uint32_t pack(struct number number, uint32_t *fpscr)
{
    uint32_t magnitude = number.kind == KIND_INFINITE ? INFINITY_BITS : 0;
    if (number.kind == KIND_FINITE) {
        magnitude = round_magnitude(number, single, float_rounding_of(*fpscr), fpscr);
    }
    return sign_of(number.negative) | magnitude;
}

// --- NaNs

static uint32_t invalid(uint32_t *fpscr)
{
    *fpscr |= FPSCR_INVALID;
    return DEFAULT_NAN;
}

static uint32_t pass_nan(struct number nan, uint32_t *fpscr)
{
    *fpscr |= nan.kind == KIND_SIGNALLING_NAN ? FPSCR_INVALID : 0;
    if (*fpscr & FPSCR_DEFAULT_NAN) {
        return DEFAULT_NAN;
    }
    return sign_of(nan.negative) | DEFAULT_NAN | (uint32_t)nan.significand;
}

// If there is a NaN, the first signalling one, or else the first quiet one.
static struct number ruling_nan(struct number a, struct number b)
{
    return b.kind > a.kind ? b : a;
}

// --- Arithmetic

static struct number with_top_bit(struct number number, int bit)
{
    int amount = bit - top_bit(number.significand);
    number.significand <<= amount;
    number.exponent -= amount;
    return number;
}

static uint32_t sum(struct number a, struct number b, uint32_t *fpscr)
{
    uint32_t exact_zero = sign_of(float_rounding_of(*fpscr) == ROUND_DOWN);
    if (a.kind != KIND_FINITE && a.kind == b.kind && a.negative != b.negative) {
        return a.kind == KIND_ZERO ? exact_zero : invalid(fpscr);
    }
    if (a.kind != KIND_FINITE || b.kind != KIND_FINITE) {
        return pack(a.kind > b.kind ? a : b, fpscr);
    }
    a = with_top_bit(a, 61);
    b = with_top_bit(b, 61);
    bool a_leads =
        a.exponent != b.exponent ? a.exponent > b.exponent : a.significand > b.significand;
    struct number large = a_leads ? a : b;
    struct number small = a_leads ? b : a;
    uint64_t aligned = shift_sticky(small.significand, large.exponent - small.exponent);
    large.significand += a.negative == b.negative ? aligned : 0 - aligned;
    return large.significand == 0 ? exact_zero : pack(large, fpscr);
}

static uint32_t add_or_subtract(uint32_t a, uint32_t b, bool subtracts, uint32_t *fpscr)
{
    struct number x = unpack(a, single, fpscr);
    struct number y = unpack(b, single, fpscr);
    if (is_nan(x) || is_nan(y)) {
        return pass_nan(ruling_nan(x, y), fpscr);
    }
    y.negative ^= subtracts;
    return sum(x, y, fpscr);
}

uint32_t float_add(uint32_t a, uint32_t b, uint32_t *fpscr)
{
    return add_or_subtract(a, b, false, fpscr);
}

uint32_t float_subtract(uint32_t a, uint32_t b, uint32_t *fpscr)
{
    return add_or_subtract(a, b, true, fpscr);
}

static bool has_no_product(struct number a, struct number b)
{
    return (a.kind == KIND_ZERO && b.kind == KIND_INFINITE) ||
           (a.kind == KIND_INFINITE && b.kind == KIND_ZERO);
}

static struct number product(struct number a, struct number b)
{
    return (struct number){a.kind == KIND_FINITE ? b.kind : a.kind, a.negative != b.negative,
                           a.exponent + b.exponent, a.significand * b.significand};
}

uint32_t float_multiply(uint32_t a, uint32_t b, uint32_t *fpscr)
{
    struct number x = unpack(a, single, fpscr);
    struct number y = unpack(b, single, fpscr);
    if (is_nan(x) || is_nan(y)) {
        return pass_nan(ruling_nan(x, y), fpscr);
    }
    return has_no_product(x, y) ? invalid(fpscr) : pack(product(x, y), fpscr);
}

uint32_t float_multiply_add(uint32_t addend, uint32_t a, uint32_t b, uint32_t *fpscr)
{
    struct number z = unpack(addend, single, fpscr);
    struct number x = unpack(a, single, fpscr);
    struct number y = unpack(b, single, fpscr);
    if (has_no_product(x, y) && z.kind != KIND_SIGNALLING_NAN) {
        return invalid(fpscr);
    }
    if (is_nan(x) || is_nan(y) || is_nan(z)) {
        return pass_nan(ruling_nan(z, ruling_nan(x, y)), fpscr);
    }
    return sum(z, product(x, y), fpscr);
}

uint32_t float_divide(uint32_t a, uint32_t b, uint32_t *fpscr)
{
    struct number x = unpack(a, single, fpscr);
    struct number y = unpack(b, single, fpscr);
    if (is_nan(x) || is_nan(y)) {
        return pass_nan(ruling_nan(x, y), fpscr);
    }
    if (x.kind == y.kind && x.kind != KIND_FINITE) {
        return invalid(fpscr);
    }
    x.negative ^= y.negative;
    if (x.kind != KIND_FINITE || y.kind != KIND_FINITE) {
        *fpscr |= x.kind == KIND_FINITE && y.kind == KIND_ZERO ? FPSCR_DIVISION_BY_ZERO : 0;
        x.kind = x.kind > y.kind ? KIND_INFINITE : KIND_ZERO;
        return pack(x, fpscr);
    }
    x = with_top_bit(x, 62);
    x.exponent -= y.exponent;
    x.significand = x.significand / y.significand | (x.significand % y.significand != 0);
    return pack(x, fpscr);
}

uint32_t float_square_root(uint32_t a, uint32_t *fpscr)
{
    struct number x = unpack(a, single, fpscr);
    if (is_nan(x)) {
        return pass_nan(x, fpscr);
    }
    if (x.negative && x.kind != KIND_ZERO) {
        return invalid(fpscr);
    }
    if (x.kind == KIND_FINITE) {
        x = with_top_bit(x, 54);
        x = with_top_bit(x, 54 + (x.exponent % 2 != 0));
        uint64_t root = 0;
        for (uint64_t bit = 1U << 27; bit != 0; bit >>= 1) {
            root |= (root | bit) * (root | bit) <= x.significand ? bit : 0;
        }
        x.significand = root | (root * root != x.significand);
        x.exponent /= 2;
    }
    return pack(x, fpscr);
}

// Numbers are in the order of these integers.
static int32_t rank(uint32_t bits, struct number number)
{
    int32_t magnitude = number.kind == KIND_ZERO ? 0 : (int32_t)(bits & ~FLOAT_SIGN);
    return number.negative ? -magnitude : magnitude;
}

void float_compare(uint32_t a, uint32_t b, bool strict, uint32_t *fpscr)
{
    enum {
        UNORDERED = 3,
        GREATER = 2,
        EQUAL = 6,
        LESS = 8
    }; // as N, Z, C and V
    struct number x = unpack(a, single, fpscr);
    struct number y = unpack(b, single, fpscr);
    uint32_t condition = rank(a, x) < rank(b, y) ? LESS : GREATER;
    if (is_nan(x) || is_nan(y)) {
        condition = UNORDERED;
        *fpscr |= strict || ruling_nan(x, y).kind == KIND_SIGNALLING_NAN ? FPSCR_INVALID : 0;
    } else if (rank(a, x) == rank(b, y)) {
        condition = EQUAL;
    }
    *fpscr = (*fpscr & ~FPSCR_CONDITION) | condition << 28;
}

// --- Conversions

uint32_t float_to_fixed(uint32_t a, struct fixed_format format, enum float_rounding rounding,
                        uint32_t *fpscr)
{
    struct number x = unpack(a, single, fpscr);
    if (is_nan(x)) {
        *fpscr |= FPSCR_INVALID;
        return 0;
    }
    int unit = -(int)format.fraction_bits;
    uint64_t largest = (UINT64_C(1) << (format.bits - format.is_signed)) - 1;
    if (x.negative) {
        largest = format.is_signed ? largest + 1 : 0;
    }
    bool inexact = false;
    bool huge = x.kind == KIND_INFINITE || x.exponent - unit > 32;
    uint64_t magnitude = huge ? UINT64_MAX : round_to_unit(x, unit, rounding, &inexact);
    if (magnitude > largest) {
        magnitude = largest;
        *fpscr |= FPSCR_INVALID;
    } else if (inexact) {
        *fpscr |= FPSCR_INEXACT;
    }
    return (uint32_t)(x.negative ? 0 - magnitude : magnitude);
}

uint32_t float_from_fixed(uint32_t value, struct fixed_format format, enum float_rounding rounding,
                          uint32_t *fpscr)
{
    int64_t whole = format.is_signed ? (int64_t)alu_signed(value, format.bits)
                                     : (int64_t)alu_unsigned(value, format.bits);
    struct number x = {KIND_FINITE, whole < 0, -(int)format.fraction_bits,
                       (uint64_t)(whole < 0 ? -whole : whole)};
    return whole == 0 ? 0 : sign_of(x.negative) | round_magnitude(x, single, rounding, fpscr);
}

uint32_t float_to_half(uint32_t a, uint32_t *fpscr)
{
    struct format half = half_format(*fpscr);
    struct number x = unpack(a, single, fpscr);
    uint32_t sign = x.negative ? HALF_SIGN : 0;
    if (x.kind == KIND_ZERO) {
        return sign;
    }
    if (x.kind == KIND_FINITE) {
        return sign | round_magnitude(x, half, float_rounding_of(*fpscr), fpscr);
    }
    if (!half.has_infinity) {
        *fpscr |= FPSCR_INVALID;
        return sign | (is_nan(x) ? 0 : HALF_SIGN - 1);
    }
    uint32_t bits = is_nan(x) ? pass_nan(x, fpscr) : a;
    return (bits >> 16 & HALF_SIGN) | HALF_INFINITY |
           alu_unsigned(bits >> HALF_SHORTFALL, half.fraction_bits);
}

uint32_t float_from_half(uint32_t half, uint32_t *fpscr)
{
    struct number x = unpack(half, half_format(*fpscr), fpscr);
    if (is_nan(x)) {
        x.significand <<= HALF_SHORTFALL;
        return pass_nan(x, fpscr);
    }
    return pack(x, fpscr);
}
