// Every fast way of running code against the referee, which takes one instruction at a time.
#include "allocation.h"
#include "cpu_access.h"
#include "cpu_exceptions.h"
#include "cpu_float.h"
#include "random_program.h"
#include "suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FAULTING_BIT (1U << 6) // of an address outside the map
#define COUNTERS 0x40000000U
#define COUNTER_COUNT 3

// A machine with a second RAM, and a bus whose answers depend on the very instruction count.
struct runner {
    struct machine machine;
    uint8_t second_ram[MACHINE_BYTES];
    uint64_t history; // a hash of all that the bus and the hooks saw
};

static struct runner referee, candidate;
static struct runner *const both[] = {&referee, &candidate};
static struct seeded dice;
static uint32_t counter_start;

static void note(struct runner *runner, uint32_t address, uint32_t value)
{
    const struct cpu *cpu = runner->machine.cpu;
    const uint64_t facts[] = {address, value, cpu->executed, cpu_xpsr(cpu),
                              cpu->instruction_address};
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        runner->history = (runner->history ^ facts[i]) * 0x100000001B3;
    }
}

// One that stands still, one that rises like the cycle counter, and a slow one that falls.
static const int32_t counter_speeds[COUNTER_COUNT] = {0, 170, -22};

static uint32_t count_at(uint32_t address, uint64_t executed)
{
    int32_t speed = counter_speeds[(address - COUNTERS) / 4];
    return counter_start + (uint32_t)((int64_t)executed * speed / CPU_FORECAST_INSTRUCTIONS);
}

static struct cpu_forecast forecast(void *context, uint32_t address, uint32_t size)
{
    (void)context;
    (void)size;
    if (address - COUNTERS >= 4 * COUNTER_COUNT) {
        return (struct cpu_forecast){0};
    }
    return (struct cpu_forecast){UINT64_MAX, counter_speeds[(address - COUNTERS) / 4]};
}

static bool read_bus(void *context, uint32_t address, uint32_t size, uint32_t *value)
{
    struct runner *runner = context;
    if (address - COUNTERS < 4 * COUNTER_COUNT) {
        *value = alu_unsigned(count_at(address, runner->machine.cpu->executed), 8 * size);
        return true;
    }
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
        cpu_choose_usual_method(i == 0 ? CPU_STEP : method);
        machine_init(machine);
        machine->cpu->bus = (struct cpu_bus){
            .context = both[i], .read = read_bus, .write = write_bus, .forecast = forecast};
        cpu_map(machine->cpu, SECOND_RAM, both[i]->second_ram, MACHINE_BYTES, CPU_MEMORY_DATA);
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
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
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

static void note_exception(void *context, struct cpu *cpu, bool entered)
{
    note(context, cpu->pc, cpu->r[CPU_SP] + entered);
}

static void choose_handler(const struct program *program)
{
    static const uint16_t handlers[][4] = {
        {0xB510, 0xBD10},         // push {r4, lr}; pop {r4, pc}
        {0xB500, 0xF85D, 0xFB04}, // push {lr}; ldr pc, [sp], #4
        {0xB500, 0xF85D, 0xFB05}, // the same with #5, whose low bit is lost
        {0x4280, 0xBF08, 0x4770}, // cmp r0, r0; it eq; bxeq lr
        {0x47F0},                 // blx lr
        {0xB500, 0x4770},         // push {lr}; bx lr, which finds the wrong frame
        {0x2000, 0x43C0, 0x4700}, // movs r0, #0; mvns r0, r0; bx r0, which is no code for a return
    };
    put_code(MACHINE_HANDLER(CPU_SYSTICK), handlers[program->count % COUNT_OF(handlers)],
             COUNT_OF(handlers[0]));
}

START_TEST(handlers_return_from_translated_code_in_every_way)
{
    set_up(CPU_TRANSLATE_EAGERLY, 9);
    for (size_t i = 0; i < 2; i++) {
        struct cpu_observer observer = {.context = both[i], .after_exception = note_exception};
        cpu_observe(both[i]->machine.cpu, &observer);
    }
    run_programs(400, 0, choose_handler);
    require_translated_percent(15);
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
        cpu_forget_old_breakpoints(both[i]->machine.cpu);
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

// --- Executable memory

static uint32_t grants_left = UINT32_MAX;

// The linker puts this between the translator and the system.
// NOLINTBEGIN(bugprone-reserved-identifier)
bool __real_executable_memory_allow_running(uint8_t *memory, size_t size);
bool __wrap_executable_memory_allow_running(uint8_t *memory, size_t size);

bool __wrap_executable_memory_allow_running(uint8_t *memory, size_t size)
{
    if (grants_left == 0) {
        return false;
    }
    grants_left--;
    return __real_executable_memory_allow_running(memory, size);
}
// NOLINTEND(bugprone-reserved-identifier)

START_TEST(the_interpreter_takes_over_when_executable_memory_is_denied)
{
    for (uint32_t grants = 0; grants <= 20; grants += 20) {
        grants_left = grants;
        set_up(CPU_TRANSLATE_EAGERLY, 6);
        run_programs(30, 0, NULL);
        ck_assert_ptr_null(candidate.machine.cpu->translator);
        ck_assert_int_eq(candidate.machine.cpu->translated > 0, HAS_TRANSLATOR && grants > 0);
        tear_down();
    }
    grants_left = UINT32_MAX;
}
END_TEST

// The store is left to the interpreter, which looks like a wrong guess of the survey each time.
START_TEST(code_is_not_translated_again_unless_something_was_learned)
{
    set_up(CPU_TRANSLATE, 10);
    struct cpu *cpu = candidate.machine.cpu;
    // adds r0, #1; str r1, [r1], #0; b to the start
    MACHINE_CODE(&candidate.machine, MACHINE_START, 0x3001, 0xF841, 0x1B00, 0xE7FB);
    cpu->r[1] = MACHINE_RAM;
    uint32_t grants_before = grants_left;
    cpu_run(cpu, 300000);
    ck_assert_uint_eq(cpu->r[0], 100000);
    ck_assert_uint_lt(grants_before - grants_left, 10);
    require_translated_percent(60);
    tear_down();
}
END_TEST

START_TEST(no_page_is_both_writable_and_executable)
{
    set_up(CPU_TRANSLATE_EAGERLY, 8);
    run_programs(30, 0, NULL);
    require_translated_percent(1);
    FILE *maps = fopen("/proc/self/maps", "r");
    ck_assert_ptr_nonnull(maps);
    for (char line[512]; fgets(line, sizeof line, maps) != NULL;) {
        ck_assert_msg(strstr(line, " rwx") == NULL, "%s", line);
    }
    fclose(maps);
    tear_down();
}
END_TEST

// --- Waiting

static uint16_t any_of(const uint16_t *choices, size_t count)
{
    return choices[seeded_between(&dice, 0, (int32_t)count - 1)];
}

// A read from r7, a few instructions, and a branch back. Some such loops only wait, and others
// only seem to.
static void put_waiting_loop(void)
{
    static const uint16_t reads[] = {0x6838, 0x6878, 0x6878, 0x68B8, 0x88B8, 0x9800};
    static const uint16_t others[] = {
        0x1A40, 0x1A40, 0x1A08, 0x1840, // subs r0, r0, r1; subs r0, r1, r0; adds r0, r0, r1
        0x4290, 0x4290, 0x4282, 0x42D0, // cmp r0, r2; cmp r2, r0; cmn r0, r2
        0x4603, 0x1AC0, 0x4240, 0x4601, // mov r3, r0; subs r0, r0, r3; negs r0, r0; mov r1, r0
        0x9000, 0x9200, 0x687B, 0x3301, // str r0, [sp]; str r2, [sp]; ldr r3, [r7, #4]; adds r3, #1
        0x05C0, 0x4150, 0xB100, 0xBF28, // lsls r0, #23; adcs r0, r2; cbz r0, over the next; it cs
    };
    uint16_t code[8] = {any_of(reads, COUNT_OF(reads))};
    size_t count = 1;
    for (int32_t left = seeded_between(&dice, 1, 3); left > 0; left--) {
        code[count++] = any_of(others, COUNT_OF(others));
    }
    code[count++] = 0xBF00;
    uint32_t condition = (uint32_t)seeded_between(&dice, 0, CONDITION_LE);
    code[count] = (uint16_t)(0xD000 | condition << 8 | (0xFE - count));
    code[count + 1] = 0x6138; // str r0, [r7, #16], which notes when the loop has ended
    code[count + 2] = ENDLESS_LOOP;
    put_code(MACHINE_START, code, count + 3);
}

static uint32_t near_an_edge(void)
{
    return ((uint32_t)seeded_between(&dice, 0, 1) << 31) +
           (uint32_t)seeded_between(&dice, -900, 900);
}

START_TEST(loops_that_wait_are_skipped_to_the_very_instruction)
{
    set_up(CPU_TRANSLATE_EAGERLY, 5);
    uint64_t executed = 0;
    for (int number = 0; number < 4000; number++) {
        put_waiting_loop();
        restart(0);
        counter_start = near_an_edge();
        const uint32_t registers[] = {0, near_an_edge(), near_an_edge(), 0, 0, 0, 0, COUNTERS};
        for (size_t i = 0; i < 2; i++) {
            struct cpu *cpu = both[i]->machine.cpu;
            memcpy(cpu->r, registers, sizeof registers);
            cpu->executed = 0;
            cpu->polling = (struct cpu_polling){0};
        }
        for (int slice = 0; slice < 3; slice++) {
            run_both((uint64_t)seeded_between(&dice, 1, 600), number);
        }
        executed += referee.machine.cpu->executed;
    }
    ck_assert_uint_gt(candidate.machine.cpu->skipped, executed / 4);
    ck_assert_uint_eq(referee.machine.cpu->skipped, 0);
    tear_down();
}
END_TEST

START_TEST(a_delay_of_two_billion_cycles_takes_a_few_turns)
{
    set_up(CPU_TRANSLATE, 7);
    struct cpu *cpu = candidate.machine.cpu;
    MACHINE_CODE(&candidate.machine, MACHINE_START, 0x6878, 0x1A40, 0x4290, 0xD3FB, 0xBF30);
    cpu->r[2] = 2000000000;
    cpu->r[7] = COUNTERS;
    cpu_run(cpu, UINT32_MAX);
    ck_assert_int_eq(cpu->state, CPU_SLEEPING);
    ck_assert_uint_eq(cpu->executed, 1176470592 + 5); // the first read past 2,000,000,000 / 1.7
    ck_assert_uint_lt(cpu->executed - cpu->skipped, 100);
    tear_down();
}
END_TEST

TEST_MAIN(the_interpreter_takes_over_when_executable_memory_is_denied,
          code_is_not_translated_again_unless_something_was_learned,
          no_page_is_both_writable_and_executable,
          loops_that_wait_are_skipped_to_the_very_instruction,
          a_delay_of_two_billion_cycles_takes_a_few_turns, random_programs_translated,
          random_programs_that_trap_unaligned_accesses, random_programs_interpreted,
          handlers_return_from_translated_code_in_every_way, random_programs_under_a_debugger)
