// Every fast way of running code against the referee, which takes one instruction at a time.
#include "cpu_access.h"
#include "cpu_exceptions.h"
#include "cpu_float.h"
#include "random_program.h"
#include "suite.h"

#include <stdlib.h>
#include <string.h>

#define FAULTING_BIT (1U << 6) // of an address outside the map

// A machine with a second RAM, and a bus whose answers depend on the very instruction count.
struct runner {
    struct machine machine;
    uint8_t second_ram[MACHINE_BYTES];
    uint64_t history; // a hash of all that the bus and the hooks saw
};

static struct runner referee, candidate;
static struct runner *const both[] = {&referee, &candidate};
static struct seeded dice;

static void note(struct runner *runner, uint32_t address, uint32_t value)
{
    const struct cpu *cpu = runner->machine.cpu;
    const uint64_t facts[] = {address, value, cpu->executed, cpu_xpsr(cpu),
                              cpu->instruction_address};
    for (size_t i = 0; i < sizeof facts / sizeof facts[0]; i++) {
        runner->history = (runner->history ^ facts[i]) * 0x100000001B3;
    }
}

static bool read_bus(void *context, uint32_t address, uint32_t size, uint32_t *value)
{
    struct runner *runner = context;
    note(runner, address, size);
    *value = alu_unsigned((uint32_t)(runner->history >> 20), 8 * size);
    return !(address & FAULTING_BIT) || address % 3 != 0;
}

// A write to the ROM programs it.
static bool write_bus(void *context, uint32_t address, uint32_t size, uint32_t value)
{
    struct runner *runner = context;
    note(runner, address, value);
    if (address - MACHINE_START <= MACHINE_ROM + MACHINE_BYTES - MACHINE_START - size) {
        cpu_put_bytes(&runner->machine.rom[address - MACHINE_ROM], size, value);
        cpu_invalidate(runner->machine.cpu, address, size);
    }
    cpu_yield(runner->machine.cpu);
    return !(address & FAULTING_BIT) || address % 3 != 0;
}

// CT800_TEST_SEED picks other programs, for a longer hunt.
static void set_up(enum cpu_method method, uint32_t stream)
{
    const char *seed = getenv("CT800_TEST_SEED");
    dice = seeded_stream(seed == NULL ? 1 : (uint32_t)strtoul(seed, NULL, 10), stream);
    for (size_t i = 0; i < 2; i++) {
        struct machine *machine = &both[i]->machine;
        machine_init(machine);
        machine->cpu->bus =
            (struct cpu_bus){.context = both[i], .read = read_bus, .write = write_bus};
        cpu_map(machine->cpu, SECOND_RAM, both[i]->second_ram, MACHINE_BYTES, CPU_MEMORY_DATA);
        cpu_choose_method(machine->cpu, i == 0 ? CPU_STEP : method);
        MACHINE_CODE(machine, MACHINE_HANDLER(CPU_SYSTICK), 0x4770); // bx lr
    }
}

static void tear_down(void)
{
    cpu_destroy(referee.machine.cpu);
    cpu_destroy(candidate.machine.cpu);
}

static const char *difference(void)
{
    const struct cpu *a = referee.machine.cpu;
    const struct cpu *b = candidate.machine.cpu;
    const struct {
        const char *name;
        bool same;
    } parts[] = {
        {"count", a->executed == b->executed},
        {"place", a->pc == b->pc && a->instruction_address == b->instruction_address},
        {"registers", memcmp(a->r, b->r, CPU_PC * sizeof a->r[0]) == 0},
        {"flags", cpu_xpsr(a) == cpu_xpsr(b)},
        {"FPU", memcmp(&a->fpu, &b->fpu, sizeof a->fpu) == 0},
        {"state", a->state == b->state && a->stopped == b->stopped},
        {"faults",
         a->system.cfsr == b->system.cfsr && a->system.bfar == b->system.bfar &&
             a->latest_fault.xpsr == b->latest_fault.xpsr &&
             a->latest_fault.previous_instruction == b->latest_fault.previous_instruction},
        {"bus or hooks", referee.history == candidate.history},
        {"RAM", memcmp(referee.machine.ram, candidate.machine.ram, MACHINE_BYTES) == 0 &&
                    memcmp(referee.second_ram, candidate.second_ram, MACHINE_BYTES) == 0},
        {"ROM", memcmp(referee.machine.rom, candidate.machine.rom, MACHINE_BYTES) == 0},
    };
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        if (!parts[i].same) {
            return parts[i].name;
        }
    }
    return NULL;
}

static void run_both(uint64_t count, int program)
{
    cpu_run(referee.machine.cpu, count);
    cpu_run(candidate.machine.cpu, count);
    if (difference() != NULL) { // Check's own assertions write to a pipe each time, which is slow
        ck_abort_msg("program %d, at %08x: the %s differ", program, referee.machine.cpu->pc,
                     difference());
    }
}

static void put_code(uint32_t address, const uint16_t *halfwords, size_t count)
{
    for (size_t i = 0; i < 2; i++) {
        for (size_t j = 0; j < count; j++) {
            cpu_put_bytes(&both[i]->machine.rom[address - MACHINE_ROM + 2 * j], 2, halfwords[j]);
        }
        cpu_invalidate(both[i]->machine.cpu, address, 2 * (uint32_t)count);
    }
}

static void restart(uint32_t ccr)
{
    bool pointers = seeded_between(&dice, 0, 3) == 0;
    bool plain_floats = seeded_between(&dice, 0, 3) != 0;
    struct seeded same_dice = dice;
    for (size_t i = 0; i < 2; i++) {
        struct cpu *cpu = both[i]->machine.cpu;
        cpu_reset(cpu, MACHINE_ROM);
        dice = same_dice;
        random_state(&dice, cpu, pointers);
        cpu->system.ccr |= ccr;
        cpu->fpu.fpscr = plain_floats ? FPSCR_INEXACT : cpu->fpu.fpscr;
    }
}

static bool is_lost(const struct cpu *cpu)
{
    return cpu->state != CPU_RUNNING || cpu->system.exception == CPU_HARD_FAULT;
}

// In slices of any length, with interrupts between them.
static void run_programs(int count, uint32_t ccr, void (*prepare)(const struct program *program))
{
    for (int number = 0; number < count; number++) {
        struct program program;
        random_program(&dice, referee.machine.cpu->decoder, &program);
        put_code(MACHINE_START, program.halfwords, program.count);
        if (prepare != NULL) {
            prepare(&program);
        }
        for (int slice = 0; slice < 24; slice++) {
            if (slice % 2 == 0 || is_lost(referee.machine.cpu)) {
                restart(ccr);
            } else if (seeded_between(&dice, 0, 1) == 0) {
                cpu_pend(referee.machine.cpu, CPU_SYSTICK);
                cpu_pend(candidate.machine.cpu, CPU_SYSTICK);
            }
            run_both((uint64_t)seeded_between(&dice, 1, 300), number);
        }
    }
}

// Else the comparison would prove nothing.
static void require_translated_percent(uint64_t percent)
{
    const struct cpu *cpu = candidate.machine.cpu;
    ck_assert_uint_ge(100 * cpu->translated / cpu->executed, HAS_TRANSLATOR ? percent : 0);
}

START_TEST(random_programs_translated)
{
    set_up(CPU_TRANSLATE_EAGERLY, 1);
    run_programs(2500, CPU_CCR_TRAP_DIVISION, NULL);
    require_translated_percent(20);
    tear_down();
}
END_TEST

START_TEST(random_programs_that_trap_unaligned_accesses)
{
    set_up(CPU_TRANSLATE_EAGERLY, 2);
    run_programs(400, CPU_CCR_TRAP_UNALIGNED, NULL);
    require_translated_percent(15);
    tear_down();
}
END_TEST

START_TEST(random_programs_interpreted)
{
    set_up(CPU_INTERPRET, 3);
    run_programs(800, 0, NULL);
    ck_assert_uint_eq(candidate.machine.cpu->translated, 0);
    tear_down();
}
END_TEST

static void note_breakpoint(void *context, struct cpu *cpu)
{
    note(context, cpu->pc, cpu->r[0]);
}

static void note_watched(void *context, struct cpu *cpu, struct cpu_range access, uint32_t value,
                         bool writes)
{
    note(context, access.start, value);
    if (writes) {
        cpu_stop(cpu);
    }
}

// They are set when the program has been translated already.
static void set_breakpoints(const struct program *program)
{
    static uint32_t breakpoint;
    static struct cpu_range watched;
    for (size_t i = 0; i < 2; i++) {
        cpu_observe(both[i]->machine.cpu, NULL);
        cpu_choose_method(both[i]->machine.cpu, both[i]->machine.cpu->method);
    }
    restart(0);
    run_both(1000, 0);
    breakpoint = MACHINE_START + 2 * (uint32_t)seeded_between(&dice, 0, (int32_t)program->count);
    watched = (struct cpu_range){MACHINE_STACK + (uint32_t)seeded_between(&dice, -16, 64), 2};
    for (size_t i = 0; i < 2; i++) {
        struct cpu_observer observer = {
            .context = both[i],
            .before_instruction = note_breakpoint,
            .breakpoints = &breakpoint,
            .breakpoint_count = 1,
            .after_access = note_watched,
            .watched = &watched,
            .watched_count = program->count % 2,
        };
        cpu_observe(both[i]->machine.cpu, &observer);
    }
}

START_TEST(random_programs_under_a_debugger)
{
    set_up(CPU_TRANSLATE_EAGERLY, 4);
    run_programs(400, 0, set_breakpoints);
    require_translated_percent(15);
    tear_down();
}
END_TEST

TEST_MAIN(random_programs_translated, random_programs_that_trap_unaligned_accesses,
          random_programs_interpreted, random_programs_under_a_debugger)
