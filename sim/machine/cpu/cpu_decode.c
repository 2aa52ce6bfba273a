#include "cpu_decode.h"

#include "allocation.h"
#include "cpu.h"
#include "cpu_alu.h"
#include "cpu_encodings.h"

// A pattern's letters, as indices.
#define LETTER_COUNT ('z' - 'A' + 1)
#define INDEX_OF(letter) ((letter) - 'A')

struct matcher {
    uint32_t mask, bits;
};

#define CACHE_ENTRIES 32768

struct cached {
    uint32_t opcode;
    struct instruction instruction; // of size 0 at first
};

struct cpu_decoder {
    struct cached cache[CACHE_ENTRIES];
    size_t first_wide;
    struct matcher matchers[];
};

// What an opcode holds under each letter of a pattern.
struct fields {
    uint32_t value[LETTER_COUNT];
    uint8_t width[LETTER_COUNT];
};

struct cpu_decoder *cpu_decoder_create(void)
{
    struct cpu_decoder *decoder =
        allocate_zeroed(1, sizeof *decoder + cpu_encoding_count * sizeof(struct matcher));
    for (size_t i = 0; i < cpu_encoding_count; i++) {
        struct matcher *matcher = &decoder->matchers[i];
        int width = 0;
        for (const char *bit = cpu_encodings[i].pattern; *bit != '\0'; bit++) {
            if (*bit != ' ') {
                matcher->mask = matcher->mask << 1 | (*bit == '0' || *bit == '1');
                matcher->bits = matcher->bits << 1 | (*bit == '1');
                width++;
            }
        }
        decoder->first_wide += width == 16;
    }
    return decoder;
}

static void split(const char *pattern, uint32_t opcode, int width, struct fields *fields)
{
    *fields = (struct fields){0};
    for (; width > 0; pattern++) {
        width -= *pattern != ' ';
        if (*pattern >= 'A') {
            int index = INDEX_OF(*pattern);
            fields->value[index] = fields->value[index] << 1 | (opcode >> width & 1);
            fields->width[index]++;
        }
    }
}

static bool has(const struct fields *fields, char letter)
{
    return fields->width[INDEX_OF(letter)] > 0;
}

static uint32_t field(const struct fields *fields, char letter)
{
    return fields->value[INDEX_OF(letter)];
}

static bool misuses_pc(const struct fields *fields)
{
    return field(fields, 'd') == CPU_PC || field(fields, 'n') == CPU_PC ||
           field(fields, 'm') == CPU_PC || field(fields, 'a') == CPU_PC;
}

static const struct encoding *match(const struct cpu_decoder *decoder, uint32_t opcode, bool wide,
                                    struct fields *fields)
{
    for (size_t i = wide ? decoder->first_wide : 0;; i++) {
        if ((opcode & decoder->matchers[i].mask) == decoder->matchers[i].bits) {
            split(cpu_encodings[i].pattern, opcode, wide ? 32 : 16, fields);
            if (!misuses_pc(fields)) {
                return &cpu_encodings[i];
            }
        }
    }
}

// The register under whichever of the letters the pattern has.
static uint8_t register_under(const struct fields *fields, const char *letters, unsigned traits)
{
    for (; *letters != '\0'; letters++) {
        if (has(fields, *letters)) {
            uint8_t number = (uint8_t)field(fields, *letters);
            return number == CPU_PC && (traits & PC_IS_NONE) ? CPU_ZERO : number;
        }
    }
    return CPU_ZERO;
}

static void decode_shift(struct instruction *instruction, const struct fields *fields)
{
    // Where the type has one bit, it chooses between LSL and ASR.
    uint32_t type = field(fields, 't') << (fields->width[INDEX_OF('t')] == 1);
    if (field(fields, 'r') != 0) {
        type = OPERAND_ROR;
        instruction->amount = (uint8_t)(8 * field(fields, 'r'));
    }
    instruction->operand = (uint8_t)type;
    if (instruction->amount != 0) {
        return;
    }
    if (type == OPERAND_LSL) {
        instruction->operand = OPERAND_REGISTER;
    } else if (type == OPERAND_ROR) {
        instruction->operand = OPERAND_RRX;
    } else {
        instruction->amount = 32;
    }
}

static void expand_modified_immediate(struct instruction *instruction)
{
    static const uint32_t repeats[] = {0x00000001, 0x00010001, 0x01000100, 0x01010101};
    uint32_t code = instruction->immediate;
    if (code >> 8 < COUNT_OF(repeats)) {
        instruction->immediate = (code & 0xFF) * repeats[code >> 8];
    } else {
        instruction->immediate = alu_rotate(0x80 | (code & 0x7F), code >> 7);
        instruction->operand = OPERAND_ROTATED_IMMEDIATE;
    }
}

// In halfwords. A wide branch has two more bits, which belong just below the sign.
static uint32_t branch_distance(const struct fields *fields)
{
    uint32_t width = fields->width[INDEX_OF('i')];
    uint32_t distance = (uint32_t)alu_signed(field(fields, 'i'), width);
    if (!has(fields, 'j')) {
        return distance;
    }
    uint32_t j1 = field(fields, 'j');
    uint32_t j2 = field(fields, 'k');
    if (has(fields, 'c')) {
        return (distance & ~(3U << (width - 1))) | (j2 << 1 | j1) << (width - 1);
    }
    return distance ^ ((j1 << 1 | j2) ^ 3) << (width - 1);
}

static uint32_t decode_immediate(const struct fields *fields, unsigned traits, uint32_t pc)
{
    uint32_t value = field(fields, 'h') << 12 | field(fields, 'i');
    if (traits & RELATIVE) {
        value = branch_distance(fields);
    }
    if (traits & (TIMES_2 | TIMES_4)) {
        value *= traits & TIMES_2 ? 2 : 4;
    }
    if ((traits & NEGATIVE) || (has(fields, 'U') && field(fields, 'U') == 0)) {
        value = 0 - value;
    }
    if (traits & (WITH_LR | WITH_PC)) {
        value = (value & 0xFF) | (value >> 8) << (traits & WITH_LR ? CPU_LR : CPU_PC);
    }
    if (traits & FROM_PC) {
        value += pc & ~3U;
    }
    return traits & (FORWARD | RELATIVE) ? pc + value : value;
}

static enum indexing decode_indexing(const struct fields *fields, unsigned traits)
{
    if (field(fields, 'W') == 0 && !(traits & WRITEBACK)) {
        return INDEX_OFFSET;
    }
    return field(fields, 'P') != 0 || (traits & NEGATIVE) ? INDEX_BEFORE : INDEX_AFTER;
}

static uint8_t float_register(const struct fields *fields, char upper_bits, char lowest_bit)
{
    return (uint8_t)(field(fields, upper_bits) << 1 | field(fields, lowest_bit));
}

// A sign, three bits of exponent and four of fraction.
static uint32_t expand_float(uint32_t code)
{
    return (code & 0x80) << 24 | (code & 0x40 ? 0x3E000000 : 0x40000000) | (code & 0x3F) << 19;
}

// In bytes. A list too long for the registers is cut only so far that it still is.
static uint8_t float_transfer_size(const struct fields *fields, unsigned traits)
{
    if (!(traits & LIST)) {
        return traits & DOUBLES ? 8 : 4;
    }
    uint32_t words = field(fields, 'i') & (traits & DOUBLES ? ~1U : ~0U);
    return (uint8_t)(4 *
                     (words <= CPU_FLOAT_REGISTER_COUNT ? words : CPU_FLOAT_REGISTER_COUNT + 1));
}

static void decode_float(struct instruction *instruction, const struct fields *fields,
                         unsigned traits)
{
    instruction->sd = float_register(fields, 'e', 'E');
    instruction->sn = float_register(fields, 'f', 'F');
    instruction->sm = float_register(fields, 'g', 'G');
    // The only amount here has its lowest bit in front.
    instruction->amount = (uint8_t)((instruction->amount & 0xF) << 1 | instruction->amount >> 4);
    if (traits & FLOAT) {
        instruction->immediate = expand_float(instruction->immediate);
    } else if (instruction->operation >= OP_VLDM) {
        instruction->amount = float_transfer_size(fields, traits);
    }
    if ((traits & LIST) && instruction->indexing == INDEX_OFFSET) {
        instruction->immediate = 0;
    }
}

// Field values that the patterns let through, but that have no meaning.
static bool is_meaningless(const struct instruction *instruction)
{
    switch (instruction->operation) {
    case OP_SBFX:
    case OP_UBFX:
        return instruction->amount + instruction->immediate > 31;
    case OP_BFI:
        return instruction->immediate < instruction->amount;
    case OP_STM:
    case OP_STMDB:
        return instruction->immediate == 0 || instruction->immediate >> CPU_PC != 0;
    case OP_LDM:
    case OP_LDMDB:
        return instruction->immediate == 0;
    case OP_VLDM:
    case OP_VSTM:
        return instruction->amount == 0 ||
               instruction->sd + instruction->amount / 4 > CPU_FLOAT_REGISTER_COUNT;
    case OP_VMOV_TO_CORE:
    case OP_VMOV_FROM_CORE:
        return instruction->a != CPU_ZERO && instruction->sd + 1 == CPU_FLOAT_REGISTER_COUNT;
    case OP_VCVT_FROM_FIXED:
    case OP_VCVT_TO_FIXED:
        return !(instruction->immediate & 1) && instruction->amount > 16;
    case OP_IT:
        return instruction->it_state != 0;
    default:
        return instruction->operation == OP_UNKNOWN;
    }
}

static uint8_t decode_condition(const struct fields *fields, uint8_t it_state)
{
    uint32_t condition = it_state != 0 ? it_state >> 4 : CONDITION_ALWAYS;
    if (has(fields, 'c')) {
        condition = field(fields, 'c');
    }
    return (uint8_t)(condition < CONDITION_ALWAYS ? condition : CONDITION_ALWAYS);
}

struct instruction cpu_decode(const struct cpu_decoder *decoder, uint32_t opcode, uint32_t address,
                              uint8_t it_state)
{
    bool wide = opcode > UINT16_MAX;
    struct fields fields;
    const struct encoding *encoding = match(decoder, opcode, wide, &fields);
    unsigned traits = encoding->traits;
    struct instruction instruction = {
        .address = address,
        .immediate = decode_immediate(&fields, traits, address + 4),
        .operation = (uint8_t)encoding->operation,
        .d = traits & TO_SP ? CPU_SP : register_under(&fields, "dxDX", traits),
        .n = traits & FROM_SP ? CPU_SP : register_under(&fields, "nxNX", traits),
        .m = register_under(&fields, "mM", traits),
        .a = register_under(&fields, "aA", traits),
        .operand = OPERAND_IMMEDIATE,
        .amount = (uint8_t)field(&fields, 's'),
        .indexing = (uint8_t)decode_indexing(&fields, traits),
        .sets_flags = field(&fields, 'S') != 0 || (traits & FLAGS_ALWAYS) ||
                      ((traits & FLAGS_OUTSIDE_IT) && it_state == 0),
        .condition = decode_condition(&fields, it_state),
        .it_state = it_state,
        .size = wide ? 4 : 2,
    };
    if (instruction.m != CPU_ZERO) {
        decode_shift(&instruction, &fields);
    } else if (traits & MODIFIED) {
        expand_modified_immediate(&instruction);
    }
    if (instruction.operation >= OP_LDM && instruction.operation <= OP_STMDB) {
        instruction.amount = (uint8_t)(4 * __builtin_popcount(instruction.immediate));
    } else if (instruction_uses_fpu(&instruction)) {
        decode_float(&instruction, &fields, traits);
    }
    if (is_meaningless(&instruction)) {
        instruction.operation = OP_UNKNOWN;
        instruction.immediate = opcode;
    }
    return instruction;
}

const struct instruction *cpu_decode_cached(struct cpu_decoder *decoder, uint32_t opcode,
                                            uint32_t address, uint8_t it_state)
{
    struct cached *cached = &decoder->cache[address / 2 % CACHE_ENTRIES];
    const struct instruction *held = &cached->instruction;
    if (cached->opcode != opcode || held->address != address || held->it_state != it_state ||
        held->size == 0) {
        *cached = (struct cached){opcode, cpu_decode(decoder, opcode, address, it_state)};
    }
    return held;
}
