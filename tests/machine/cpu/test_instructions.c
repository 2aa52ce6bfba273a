// Each piece of code runs three times from one state: on Unicorn, instruction by instruction on
// the general executor, and from pre-decoded blocks. All three must agree.
#include "cpu_decode.h"
#include "cpu_float.h"
#include "random_code.h"
#include "reference.h"
#include "suite.h"

#include <stdlib.h>
#include <string.h>

#define MOST_HALFWORDS 128
#define BLOCK_RUN 100 // instructions: enough room for the blocks to be used

struct code {
    uint16_t halfwords[MOST_HALFWORDS];
    size_t count;
    uint32_t instructions;
};

static struct seeded dice;
static struct reference reference;
static struct machine stepped;
static struct machine blocked;

// CT800_TEST_SEED picks other instructions, for a longer hunt.
static void set_up(uint32_t stream)
{
    const char *seed = getenv("CT800_TEST_SEED");
    dice = seeded_stream(seed == NULL ? 1 : (uint32_t)strtoul(seed, NULL, 10), stream);
    reference_open(&reference);
    cpu_choose_usual_method(CPU_STEP);
    machine_init(&stepped);
    cpu_choose_usual_method(CPU_INTERPRET);
    machine_init(&blocked);
    seeded_fill(&dice, stepped.ram, MACHINE_BYTES);
}

static void tear_down(void)
{
    reference_close(&reference);
    cpu_destroy(stepped.cpu);
    cpu_destroy(blocked.cpu);
}

static void add(struct code *code, uint32_t opcode)
{
    if (opcode > UINT16_MAX) {
        code->halfwords[code->count++] = (uint16_t)(opcode >> 16);
    }
    code->halfwords[code->count++] = (uint16_t)opcode;
    code->instructions++;
}

// A conversion from fixed point always rounds to the nearest, but Unicorn follows FPSCR.
static bool rounds_wrongly_in_unicorn(const struct code *code)
{
    return (code->halfwords[0] & 0xFFBE) == 0xEEBA;
}

static void load(struct code *code, bool pointers)
{
    for (size_t i = code->count; i < MOST_HALFWORDS; i++) {
        code->halfwords[i] = ENDLESS_LOOP;
    }
    uint32_t start = MACHINE_START + 2 * (uint32_t)seeded_between(&dice, 0, 1);
    struct seeded same_dice = dice;
    struct machine *machines[] = {&stepped, &blocked};
    for (size_t i = 0; i < 2; i++) {
        machine_put_code(machines[i], start, code->halfwords, MOST_HALFWORDS);
        cpu_reset(machines[i]->cpu, MACHINE_ROM);
        machines[i]->cpu->pc = start;
        machines[i]->cpu->executed = 0;
        dice = same_dice;
        random_state(&dice, machines[i]->cpu, pointers);
        if (rounds_wrongly_in_unicorn(code)) {
            machines[i]->cpu->fpu.fpscr &= ~(3U << FPSCR_ROUNDING_SHIFT);
        }
    }
    memcpy(blocked.ram, stepped.ram, MACHINE_BYTES);
}

static void require(bool holds, const struct code *code, const char *what)
{
    if (!holds) { // Check's own assertions write to a pipe each time, which is slow
        ck_abort_msg("%s: %04x %04x, %u instructions", what, code->halfwords[0], code->halfwords[1],
                     code->instructions);
    }
}

static void require_same_from_blocks(const struct code *code)
{
    const struct cpu *slow = stepped.cpu;
    const struct cpu *fast = blocked.cpu;
    while (slow->executed < BLOCK_RUN && slow->state == CPU_RUNNING) {
        cpu_run(stepped.cpu, 1);
    }
    cpu_run(blocked.cpu, BLOCK_RUN);
    require(memcmp(slow->r, fast->r, CPU_PC * sizeof slow->r[0]) == 0 && slow->pc == fast->pc &&
                cpu_xpsr(slow) == cpu_xpsr(fast) && slow->executed == fast->executed &&
                slow->state == fast->state && slow->system.cfsr == fast->system.cfsr &&
                memcmp(stepped.ram, blocked.ram, MACHINE_BYTES) == 0,
            code, "blocks differ from steps");
}

static bool has_fault(enum cpu_fault fault)
{
    return (stepped.cpu->system.cfsr >> fault & 1) != 0;
}

static bool is_undisturbed(const struct cpu *cpu)
{
    return cpu->state == CPU_RUNNING && cpu->system.pending_count == 0;
}

static enum outcome our_outcome(void)
{
    if (stepped.cpu->state == CPU_UNKNOWN_INSTRUCTION || has_fault(CPU_FAULT_UNDEFINED)) {
        return OUTCOME_REFUSED;
    }
    if (has_fault(CPU_FAULT_DATA)) {
        return OUTCOME_BAD_ADDRESS;
    }
    return is_undisturbed(stepped.cpu) ? OUTCOME_EXECUTED : OUTCOME_EXCEPTION;
}

// True if both executed it. Unless `strict`, they may differ on whether it is an instruction.
static bool compare(struct code *code, bool pointers, bool strict)
{
    load(code, pointers);
    uint32_t end = code->instructions > 1 ? stepped.cpu->pc + 2 * (uint32_t)code->count : 0;
    enum outcome theirs = reference_run(&reference, &stepped, end);
    do {
        cpu_run(stepped.cpu, 1);
    } while (end != 0 && stepped.cpu->pc != end && is_undisturbed(stepped.cpu));
    enum outcome ours = our_outcome();
    bool executed = ours == OUTCOME_EXECUTED && theirs == OUTCOME_EXECUTED;
    // Unicorn does not check alignment.
    require(!strict || ours == theirs || has_fault(CPU_FAULT_UNALIGNED), code, "outcomes differ");
    const char *difference = executed ? reference_difference(&reference, &stepped) : NULL;
    require(difference == NULL, code, difference);
    require_same_from_blocks(code);
    return executed;
}

static bool compare_one(uint32_t opcode, bool pointers, bool strict)
{
    struct code code = {0};
    add(&code, opcode);
    return compare(&code, pointers, strict);
}

// What the architecture leaves unpredictable, and what ends Unicorn's run.
static bool has_one_right_outcome(uint32_t opcode)
{
    bool compares_pc = opcode >> 8 == 0x45 && ((opcode & 0x87) == 0x87 || (opcode & 0x78) == 0x78);
    bool calls_pc = opcode == 0x47F8;
    bool waits_or_calls =
        opcode == 0xBF10 || opcode == 0xBF20 || opcode == 0xBF30 || opcode >> 8 == 0xDF;
    bool only_in_unicorn = opcode >> 4 == 0xB65; // SETEND
    bool odd_cps = opcode >> 5 == 0xB660 >> 5 && (opcode & 0xC) != 0;
    return !compares_pc && !calls_pc && !waits_or_calls && !only_in_unicorn && !odd_cps;
}

START_TEST(every_narrow_opcode)
{
    set_up(1);
    uint32_t executed = 0;
    for (uint32_t opcode = 0; !cpu_starts_wide_opcode(opcode); opcode++) {
        bool is_it = opcode >> 8 == 0xBF && (opcode & 0xF) != 0; // Unicorn cannot stop after it
        bool accesses = (opcode >= 0x5000 && opcode < 0x9000) || opcode >> 12 == 0xC;
        if (!is_it) {
            executed += compare_one(opcode, accesses, has_one_right_outcome(opcode));
        }
    }
    ck_assert_uint_gt(executed, 45000);
    tear_down();
}
END_TEST

START_TEST(every_class_of_encoding)
{
    set_up(2);
    for (size_t i = 0; i < code_class_count; i++) {
        const struct code_class *class = &code_classes[i];
        uint32_t executed = 0;
        for (int round = 0; round < 800; round++) {
            bool pointers = class->kind != CLASS_COMPUTES && round % 8 != 0;
            executed += compare_one(random_opcode(&dice, class), pointers, true);
        }
        ck_assert_msg(executed >= 50, "%s: only %u executed", class->name, executed);
    }
    tear_down();
}
END_TEST

START_TEST(floating_point_arithmetic)
{
    set_up(5);
    for (size_t i = 0; i < code_class_count; i++) {
        bool is_arithmetic = strncmp(code_classes[i].pattern, "11101110", 8) == 0;
        for (int round = 0; is_arithmetic && round < 1500; round++) {
            compare_one(random_opcode(&dice, &code_classes[i]), false, true);
        }
    }
    tear_down();
}
END_TEST

// Mostly nonsense, which must do no harm.
START_TEST(arbitrary_wide_opcodes)
{
    set_up(3);
    for (int round = 0; round < 30000; round++) {
        struct code code = {0};
        add(&code,
            (uint32_t)seeded_between(&dice, 0xE800, 0xFFFF) << 16 | (uint16_t)seeded_next(&dice));
        load(&code, round % 2 == 0);
        require_same_from_blocks(&code);
    }
    tear_down();
}
END_TEST

// One that neither branches nor is refused. Of those that access memory, only some have a base
// that stays good in a sequence.
static uint32_t random_straight_opcode(void)
{
    for (;;) {
        const struct code_class *class =
            &code_classes[seeded_between(&dice, 0, (int32_t)code_class_count - 1)];
        uint32_t opcode = random_opcode(&dice, class);
        struct instruction instruction = cpu_decode(stepped.cpu->decoder, opcode, 0, 0);
        bool safe_base = instruction.n == CPU_SP && instruction.m == CPU_ZERO;
        if (instruction.operation != OP_UNKNOWN &&
            (class->kind == CLASS_COMPUTES || (class->kind == CLASS_ACCESSES && safe_base))) {
            return opcode;
        }
    }
}

static void add_it_block(struct code *code)
{
    uint32_t mask = (uint32_t)seeded_between(&dice, 1, 15);
    add(code, 0xBF00 | (uint32_t)seeded_between(&dice, 0, CONDITION_LE) << 4 | mask);
    for (; (mask & 7) != 0; mask <<= 1) {
        add(code, random_straight_opcode());
    }
    if (seeded_between(&dice, 0, 3) == 0) {
        add(code, 0xE000); // b over the next one
        add(code, 0x3001); // adds r0, #1
    } else {
        add(code, random_straight_opcode());
    }
}

START_TEST(sequences_with_it_blocks)
{
    set_up(4);
    uint32_t executed = 0;
    for (int round = 0; round < 3000; round++) {
        struct code code = {0};
        for (int32_t length = seeded_between(&dice, 2, 54); code.instructions < (uint32_t)length;) {
            if (seeded_between(&dice, 0, 2) == 0) {
                add_it_block(&code);
            } else {
                add(&code, random_straight_opcode());
            }
        }
        executed += compare(&code, false, true);
    }
    ck_assert_uint_gt(executed, 2500);
    tear_down();
}
END_TEST

TEST_MAIN(every_narrow_opcode, every_class_of_encoding, floating_point_arithmetic,
          arbitrary_wide_opcodes, sequences_with_it_blocks)
