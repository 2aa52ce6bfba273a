#include "cpu_polling.h"

#include "cpu_access.h"
#include "cpu_effects.h"
#include "cpu_execute.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_TURN 48 // instructions
#define SHORTEST_INTERVAL 256U
#define LONGEST_INTERVAL (1U << 20)
#define LONGEST_STORE (4 * CPU_PC)
#define REPEATS_AFTER_SKIP 8 // so that the few turns that are left start no new search
#define SIGN (1U << 31)

struct turn {
    struct cpu *cpu;
    int direction[CPU_REGISTER_COUNT]; // 1 or -1 for a register that moves with the counter
    uint32_t moving;                   // those registers, as a set
    uint32_t inputs, written;          // registers; an input is read before it is written
    unsigned flag_inputs, flags_written;
    uint32_t counter_speed; // as in cpu_forecast, or 0 if no counter was read
    uint32_t leeway;        // how far the counter may move
    uint64_t instructions;  // for which all forecasts hold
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

static bool follow_bus_read(struct turn *turn, const struct instruction *instruction,
                            struct cpu_range access, int *direction)
{
    const struct cpu_bus *bus = &turn->cpu->bus;
    if (instruction->operation > OP_LDRSB || instruction->d == CPU_PC || instruction->d == CPU_SP ||
        bus->forecast == NULL) {
        return false;
    }
    struct cpu_forecast forecast = bus->forecast(bus->context, access.start, access.size);
    if (forecast.instructions < turn->instructions) {
        turn->instructions = forecast.instructions;
    }
    if (forecast.speed == 0) {
        return true;
    }
    bool is_first = turn->counter_speed == 0;
    turn->counter_speed = (uint32_t)abs(forecast.speed);
    *direction = forecast.speed > 0 ? 1 : -1;
    return is_first && access.size == 4;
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
    } else if (access.size > 0 && !writes && cpu_readable(cpu, access.start, access.size) == NULL &&
               !follow_bus_read(turn, instruction, access, &direction)) {
        return false;
    }
    note_registers(turn, instruction, direction);
    return true;
}

// A store is harmless if it changes nothing, as when a function that is polled saves registers.
static bool execute_store(struct cpu *cpu, const struct instruction *instruction,
                          struct cpu_range access)
{
    const uint8_t *bytes = cpu_writable(cpu, access.start, access.size);
    uint8_t before[LONGEST_STORE];
    if (bytes != NULL) {
        memcpy(before, bytes, access.size);
    }
    cpu_execute(cpu, instruction);
    return bytes != NULL && memcmp(before, bytes, access.size) == 0;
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
    if (waits && holds && shape.writes) {
        waits = execute_store(cpu, instruction, access);
    } else {
        cpu_execute(cpu, instruction);
    }
    return waits && cpu->executed < cpu->limit && cpu->state == CPU_RUNNING &&
           cpu->system.exception == exception && cpu->system.pending_count == pending;
}

static bool watch_until(struct turn *turn, uint32_t address)
{
    for (uint32_t count = 0; count < LONGEST_TURN && watch_step(turn); count++) {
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

// True if the next turn starts as this one did.
static bool watch_turn(struct turn *turn)
{
    struct cpu *cpu = turn->cpu;
    struct cpu_flags flags = cpu->flags;
    uint8_t it_state = cpu->it_state;
    uint32_t registers[CPU_PC];
    memcpy(registers, cpu->r, sizeof registers);
    if (!watch_until(turn, cpu->pc) || (turn->inputs & turn->moving) != 0) {
        return false;
    }
    for (uint32_t number = 0; number < CPU_PC; number++) {
        if ((turn->inputs >> number & 1) && cpu->r[number] != registers[number]) {
            return false;
        }
    }
    return cpu->thumb && cpu->it_state == it_state &&
           keeps_flags(&flags, &cpu->flags, turn->flag_inputs);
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
    bool after_read = cpu->instruction_address == cpu->polling.instruction_address;
    if (after_read && !watch_until(&turn, cpu->polling.instruction_address)) {
        return false;
    }
    turn = fresh;
    uint64_t start = cpu->executed;
    if (!watch_turn(&turn)) {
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
