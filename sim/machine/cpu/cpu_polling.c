#include "cpu_polling.h"

#include "cpu_access.h"
#include "cpu_effects.h"
#include "cpu_execute.h"

#include <stdlib.h>
#include <string.h>

// In instructions. Short delays are too common to be searched for a long loop.
#define LONGEST_TURN 256
#define LONGEST_TURN_OF_READS 48

#define SHORTEST_INTERVAL 256U
#define LONGEST_INTERVAL (1U << 22)
#define MOST_STORED_WORDS 48
#define REPEATS_AFTER_SKIP 8 // so that the few turns that are left start no new search
#define SIGN (1U << 31)

struct stored_word {
    const uint8_t *bytes;
    uint32_t before;
};

struct turn {
    struct cpu *cpu;
    int direction[CPU_REGISTER_COUNT]; // 1 or -1 for a register that moves with the counter
    uint32_t moving;                   // those registers, as a set
    uint32_t inputs, written;          // registers; an input is read before it is written
    unsigned flag_inputs, flags_written;
    uint32_t counter_speed; // as in cpu_forecast, or 0 if no counter was read
    uint32_t leeway;        // how far the counter may move
    uint64_t instructions;  // for which all forecasts hold
    uint32_t stored_count;
    struct stored_word stored[MOST_STORED_WORDS];
};

// Looking again at every power of two bounds the cost for a loop that cannot be skipped.
void cpu_polling_note_read(struct cpu *cpu, uint32_t address)
{
    struct cpu_polling *polling = &cpu->polling;
    if (polling->address != address || polling->instruction_address != cpu->instruction_address) {
        polling->address = address;
        polling->instruction_address = cpu->instruction_address;
        polling->repeats = 0;
        return;
    }
    polling->repeats++;
    if ((polling->repeats & (polling->repeats - 1)) == 0) {
        polling->due = 0;
        cpu->attention = true;
    }
}

// --- Values that move with the counter

// The flags of a sum follow from the signs of its terms and itself, and from whether it is 0.
static void keep_sign(struct turn *turn, uint32_t value, int direction)
{
    uint32_t leeway = 0;
    if (value != 0) {
        leeway = direction > 0 ? ~value & ~SIGN : value - (value < SIGN ? 1 : SIGN);
    }
    if (direction != 0 && leeway < turn->leeway) {
        turn->leeway = leeway;
    }
}

// For an instruction that reads a moving register. Returns the direction of its result, or 0 if it
// is anything but a sum with one such term.
static int follow_sum(struct turn *turn, const struct instruction *instruction)
{
    static const struct {
        int n, operand;
    } signs[OPERATION_COUNT] = {
        [OP_MOV] = {0, 1},  [OP_ADD] = {1, 1},  [OP_CMN] = {1, 1}, [OP_SUB] = {1, -1},
        [OP_CMP] = {1, -1}, [OP_RSB] = {-1, 1}, [OP_CBZ] = {1, 0}, [OP_CBNZ] = {1, 0},
    };
    int n_sign = signs[instruction->operation].n;
    int operand_sign = signs[instruction->operation].operand;
    int of_n = turn->direction[instruction->n];
    int of_m = turn->direction[instruction->m];
    if ((of_m != 0 && (of_n != 0 || instruction->operand != OPERAND_REGISTER)) ||
        instruction->d == CPU_SP || instruction->d == CPU_PC || instruction->m == CPU_PC) {
        return 0;
    }
    int direction = n_sign * of_n + operand_sign * of_m;
    if (instruction->sets_flags || operand_sign == 0) {
        uint32_t n = turn->cpu->r[instruction->n];
        uint32_t operand = alu_operand(turn->cpu, instruction, instruction->operand).value;
        keep_sign(turn, n, of_n);
        keep_sign(turn, operand, of_m);
        keep_sign(turn, (uint32_t)n_sign * n + (uint32_t)operand_sign * operand, direction);
    }
    return direction;
}

// --- Watching one turn

static bool holds_for(struct turn *turn, uint64_t instructions)
{
    turn->instructions = instructions < turn->instructions ? instructions : turn->instructions;
    return instructions > 0;
}

static bool note_stored_word(struct turn *turn, const uint8_t *bytes)
{
    for (uint32_t i = 0; i < turn->stored_count; i++) {
        if (turn->stored[i].bytes == bytes) {
            return true;
        }
    }
    if (bytes == NULL || turn->stored_count == MOST_STORED_WORDS) {
        return false;
    }
    turn->stored[turn->stored_count++] = (struct stored_word){bytes, cpu_get_bytes(bytes, 4)};
    return true;
}

// Memory may change within a turn, as the stack does in calls, if it is the same at the end.
static bool follow_store(struct turn *turn, const struct instruction *instruction,
                         struct cpu_range access)
{
    const struct cpu *cpu = turn->cpu;
    if (cpu_writable(cpu, access.start, access.size) == NULL) {
        return instruction->operation == OP_STR && cpu->bus.may_repeat != NULL &&
               holds_for(turn, cpu->bus.may_repeat(cpu->bus.context, access.start,
                                                   cpu->r[instruction->d]));
    }
    bool noted = true;
    for (uint32_t word = access.start & ~3U; noted && word < access.start + access.size;
         word += 4) {
        noted = note_stored_word(turn, cpu_writable(cpu, word, 4));
    }
    return noted;
}

static bool follow_bus_read(struct turn *turn, const struct instruction *instruction,
                            struct cpu_range access, int *direction)
{
    const struct cpu_bus *bus = &turn->cpu->bus;
    if (instruction->operation > OP_LDRSB || instruction->d == CPU_PC || instruction->d == CPU_SP ||
        bus->forecast == NULL) {
        return false;
    }
    struct cpu_forecast forecast = bus->forecast(bus->context, access.start, access.size);
    if (forecast.speed == 0) {
        return holds_for(turn, forecast.instructions);
    }
    bool is_first = turn->counter_speed == 0;
    turn->counter_speed = (uint32_t)abs(forecast.speed);
    *direction = forecast.speed > 0 ? 1 : -1;
    return holds_for(turn, forecast.instructions) && is_first && access.size == 4;
}

static void note_registers(struct turn *turn, const struct instruction *instruction, int direction)
{
    uint32_t written = effects_registers_written(instruction);
    turn->inputs |= effects_registers_read(instruction) & ~turn->written;
    turn->written |= written;
    turn->flag_inputs |= effects_flags_read(instruction) & ~turn->flags_written;
    turn->flags_written |= effects_flags_written(instruction);
    for (uint32_t left = written & turn->moving; left != 0; left &= left - 1) {
        turn->direction[__builtin_ctz(left)] = 0;
    }
    turn->moving &= ~written;
    if (direction != 0 && instruction->d != CPU_ZERO) {
        turn->direction[instruction->d] = direction;
        turn->moving |= 1U << instruction->d;
    }
}

// These touch nothing but registers, flags and what cpu_effects.h tells.
static bool is_plain(enum operation operation)
{
    return operation <= OP_UMAAL || (operation >= OP_LDR && operation <= OP_STRD) ||
           (operation >= OP_LDM && operation <= OP_NOP);
}

// Before an instruction whose condition holds. False if it has no place in a waiting loop.
static bool follow(struct turn *turn, const struct instruction *instruction,
                   struct cpu_range access, bool writes)
{
    const struct cpu *cpu = turn->cpu;
    int direction = 0;
    if (!is_plain(instruction->operation) ||
        (access.size > 0 && cpu_observes_access(&cpu->observer, access))) {
        return false;
    }
    if (effects_registers_read(instruction) & turn->moving) {
        direction = follow_sum(turn, instruction);
        if (direction == 0) {
            return false;
        }
    } else if (writes) {
        if (!follow_store(turn, instruction, access)) {
            return false;
        }
    } else if (access.size > 0 && cpu_readable(cpu, access.start, access.size) == NULL &&
               !follow_bus_read(turn, instruction, access, &direction)) {
        return false;
    }
    note_registers(turn, instruction, direction);
    return true;
}

// Executes one instruction. False if that ends the search.
static bool watch_step(struct turn *turn)
{
    struct cpu *cpu = turn->cpu;
    uint32_t exception = cpu->system.exception;
    uint32_t pending = cpu->system.pending_count;
    const struct instruction *instruction = cpu_prepare_step(cpu);
    if (instruction == NULL) {
        return false;
    }
    turn->flag_inputs |= effects_flags_of_condition(instruction->condition) & ~turn->flags_written;
    struct access_shape shape = effects_access(instruction);
    struct cpu_range access = {shape.bytes > 0 ? effects_address(cpu, instruction) : 0,
                               shape.bytes};
    bool holds = alu_holds(&cpu->flags, instruction->condition);
    bool waits = !cpu_observes_instruction(&cpu->observer, cpu->pc) &&
                 (!holds || follow(turn, instruction, access, shape.writes));
    cpu_execute(cpu, instruction);
    return waits && cpu->executed < cpu->limit && cpu->state == CPU_RUNNING &&
           cpu->system.exception == exception && cpu->system.pending_count == pending;
}

static bool watch_until(struct turn *turn, uint32_t address)
{
    for (uint32_t count = 0; count < LONGEST_TURN_OF_READS && watch_step(turn); count++) {
        if (turn->cpu->pc == address) {
            return true;
        }
    }
    return false;
}

static bool keeps_flags(const struct cpu_flags *a, const struct cpu_flags *b, unsigned flags)
{
    bool same_result = (a->sign ^ b->sign) < SIGN && (a->nonzero == 0) == (b->nonzero == 0);
    return (same_result || !(flags & FLAGS_NZ)) && (a->carry == b->carry || !(flags & FLAGS_C)) &&
           (a->overflow == b->overflow || !(flags & FLAGS_V));
}

// What a turn starts from, memory aside.
struct start {
    uint32_t pc;
    uint8_t it_state;
    struct cpu_flags flags;
    uint32_t r[CPU_PC];
};

static bool is_back_at(const struct turn *turn, const struct start *start)
{
    const struct cpu *cpu = turn->cpu;
    bool same = cpu->pc == start->pc && cpu->thumb && cpu->it_state == start->it_state &&
                (turn->inputs & turn->moving) == 0 &&
                keeps_flags(&start->flags, &cpu->flags, turn->flag_inputs);
    for (uint32_t number = 0; same && number < CPU_PC; number++) {
        same = !(turn->inputs >> number & 1) || cpu->r[number] == start->r[number];
    }
    for (uint32_t i = 0; same && i < turn->stored_count; i++) {
        same = cpu_get_bytes(turn->stored[i].bytes, 4) == turn->stored[i].before;
    }
    return same;
}

// True if the next turn starts as this one did. A turn may pass its first address on the way.
static bool watch_turn(struct turn *turn, uint32_t longest)
{
    const struct cpu *cpu = turn->cpu;
    struct start start = {.pc = cpu->pc, .it_state = cpu->it_state, .flags = cpu->flags};
    memcpy(start.r, cpu->r, sizeof start.r);
    for (uint32_t count = 0; count < longest && watch_step(turn); count++) {
        if (is_back_at(turn, &start)) {
            return true;
        }
    }
    return false;
}

// --- Skipping

// For so many instructions from the start of the watched turn, all turns are like it.
static uint64_t sameness(const struct turn *turn, uint64_t room)
{
    uint64_t instructions = turn->instructions < room ? turn->instructions : room;
    if (turn->counter_speed == 0) {
        return instructions;
    }
    uint64_t counts = turn->leeway > 0 ? turn->leeway - 1 : 0;
    uint64_t counting = counts * CPU_FORECAST_INSTRUCTIONS / turn->counter_speed;
    return counting < instructions ? counting : instructions;
}

static bool skip(struct cpu *cpu)
{
    const struct turn fresh = {.cpu = cpu, .leeway = UINT32_MAX, .instructions = UINT64_MAX};
    struct turn turn = fresh;
    // A turn has to start at the read, or the counter's value would be one of its inputs.
    bool after_read =
        cpu->polling.repeats > 0 && cpu->instruction_address == cpu->polling.instruction_address;
    if (after_read && !watch_until(&turn, cpu->polling.instruction_address)) {
        return false;
    }
    turn = fresh;
    uint64_t start = cpu->executed;
    if (!watch_turn(&turn, after_read ? LONGEST_TURN_OF_READS : LONGEST_TURN)) {
        return false;
    }
    uint64_t length = cpu->executed - start;
    uint64_t turns = sameness(&turn, cpu->limit - start) / length;
    if (turns <= 2) { // the watched one, and the last
        return false;
    }
    cpu->executed += (turns - 2) * length;
    cpu->skipped += (turns - 2) * length;
    return true;
}

void cpu_polling_skip(struct cpu *cpu)
{
    struct cpu_polling *polling = &cpu->polling;
    if (skip(cpu)) {
        polling->interval = 0;
        polling->repeats = REPEATS_AFTER_SKIP;
    } else if (polling->interval < LONGEST_INTERVAL) {
        polling->interval = 2 * polling->interval + SHORTEST_INTERVAL;
    }
    polling->due = cpu->executed + polling->interval + SHORTEST_INTERVAL;
}
