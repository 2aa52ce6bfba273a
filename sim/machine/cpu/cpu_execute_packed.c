// Saturation, and arithmetic on the bytes or halfwords of a register, here called lanes.
#include "cpu_alu.h"
#include "cpu_execute.h"

// The prefix of a packed addition or subtraction.
#define PREFIX_SATURATING 1U
#define PREFIX_HALVING 2U
#define PREFIX_UNSIGNED 4U

static int32_t lane(uint32_t value, uint32_t position, uint32_t width, bool is_signed)
{
    value >>= position;
    return is_signed ? alu_signed(value, width) : (int32_t)alu_unsigned(value, width);
}

static int64_t clamp(int64_t value, uint32_t width, bool is_signed)
{
    int64_t end = INT64_C(1) << (is_signed ? width - 1 : width);
    int64_t lowest = is_signed ? -end : 0;
    if (value < lowest) {
        return lowest;
    }
    return value < end ? value : end - 1;
}

// Clamps, and notes in the Q flag if that changed the value.
static int32_t saturate(struct cpu *cpu, int64_t value, uint32_t width, bool is_signed)
{
    int64_t result = clamp(value, width, is_signed);
    cpu->flags.saturated |= result != value;
    return (int32_t)result;
}

static uint32_t join_halves(int32_t high, int32_t low)
{
    return (uint32_t)high << 16 | ((uint32_t)low & 0xFFFF);
}

static uint32_t saturate_operand(struct cpu *cpu, const struct instruction *instruction)
{
    enum operation operation = instruction->operation;
    bool is_signed = operation == OP_SSAT || operation == OP_SSAT16;
    uint32_t width = instruction->immediate + is_signed;
    uint32_t value = alu_operand(cpu, instruction, instruction->operand).value;
    if (operation == OP_SSAT || operation == OP_USAT) {
        return (uint32_t)saturate(cpu, (int32_t)value, width, is_signed);
    }
    int32_t low = saturate(cpu, lane(value, 0, 16, true), width, is_signed);
    return join_halves(saturate(cpu, lane(value, 16, 16, true), width, is_signed), low);
}

static uint32_t add_saturating(struct cpu *cpu, const struct instruction *instruction)
{
    enum operation operation = instruction->operation;
    int64_t n = (int32_t)cpu->r[instruction->n];
    int64_t m = (int32_t)cpu->r[instruction->m];
    if (operation == OP_QDADD || operation == OP_QDSUB) {
        n = saturate(cpu, 2 * n, 32, true);
    }
    bool adds = operation == OP_QADD || operation == OP_QDADD;
    return (uint32_t)saturate(cpu, adds ? m + n : m - n, 32, true);
}

static bool lane_subtracts(enum operation operation, uint32_t position)
{
    return operation == OP_SUB8 || operation == OP_SUB16 ||
           operation == (position == 0 ? OP_ASX : OP_SAX);
}

static uint32_t add_lanes(struct cpu *cpu, const struct instruction *instruction)
{
    enum operation operation = instruction->operation;
    uint32_t prefix = instruction->immediate;
    bool is_signed = !(prefix & PREFIX_UNSIGNED);
    uint32_t width = operation == OP_ADD8 || operation == OP_SUB8 ? 8 : 16;
    bool exchanges = operation == OP_ASX || operation == OP_SAX;
    uint32_t m = alu_rotate(cpu->r[instruction->m], exchanges ? 16 : 0);
    uint32_t result = 0;
    uint32_t greater_equal = 0;
    for (uint32_t position = 0; position < 32; position += width) {
        bool subtracts = lane_subtracts(operation, position);
        int32_t x = lane(cpu->r[instruction->n], position, width, is_signed);
        int32_t y = lane(m, position, width, is_signed);
        int64_t sum = subtracts ? x - y : x + y;
        if (sum >= (is_signed || subtracts ? 0 : 1 << width)) {
            greater_equal |= alu_unsigned(UINT32_MAX, width / 8) << position / 8;
        }
        if (prefix & PREFIX_SATURATING) {
            sum = clamp(sum, width, is_signed);
        } else if (prefix & PREFIX_HALVING) {
            sum >>= 1;
        }
        result |= alu_unsigned((uint32_t)sum, width) << position;
    }
    if (!(prefix & (PREFIX_SATURATING | PREFIX_HALVING))) {
        cpu->flags.greater_equal = (uint8_t)greater_equal;
    }
    return result;
}

static uint32_t select_bytes(uint32_t n, uint32_t m, uint32_t greater_equal)
{
    uint32_t result = 0;
    for (uint32_t i = 0; i < 4; i++) {
        result |= (greater_equal >> i & 1 ? n : m) & 0xFFU << 8 * i;
    }
    return result;
}

static uint32_t sum_of_differences(uint32_t n, uint32_t m)
{
    uint32_t sum = 0;
    for (uint32_t position = 0; position < 32; position += 8) {
        int32_t difference = lane(n, position, 8, false) - lane(m, position, 8, false);
        sum += (uint32_t)(difference < 0 ? -difference : difference);
    }
    return sum;
}

static uint32_t extend_two_bytes(uint32_t n, uint32_t m, bool is_signed)
{
    return join_halves(lane(n, 16, 16, false) + lane(m, 16, 8, is_signed),
                       lane(n, 0, 16, false) + lane(m, 0, 8, is_signed));
}

uint32_t cpu_compute_packed(struct cpu *cpu, const struct instruction *instruction)
{
    enum operation operation = instruction->operation;
    if (operation <= OP_USAT16) {
        return saturate_operand(cpu, instruction);
    }
    if (operation <= OP_QDSUB) {
        return add_saturating(cpu, instruction);
    }
    uint32_t n = cpu->r[instruction->n];
    uint32_t m = alu_operand(cpu, instruction, instruction->operand).value;
    switch (operation) {
    case OP_SEL:
        return select_bytes(n, m, cpu->flags.greater_equal);
    case OP_USADA8:
        return cpu->r[instruction->a] + sum_of_differences(n, m);
    case OP_PKH:
        return select_bytes(n, m, instruction->operand == OPERAND_ASR ? 0xC : 0x3);
    case OP_SXTAB16:
    case OP_UXTAB16:
        return extend_two_bytes(n, m, operation == OP_SXTAB16);
    default:
        return add_lanes(cpu, instruction);
    }
}
