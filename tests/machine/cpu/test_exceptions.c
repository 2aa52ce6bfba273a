// Faults, interrupts and sleep, which Unicorn does not model. Expected values are the
// architecture manual's.
#include "cpu_access.h"
#include "cpu_system_control.h"
#include "machine.h"
#include "suite.h"

#include "allocation.h"

#define ICSR 0xE000ED04U
#define VTOR 0xE000ED08U
#define AIRCR 0xE000ED0CU
#define SCR 0xE000ED10U
#define CCR 0xE000ED14U
#define SHPR3 0xE000ED20U
#define SHCSR 0xE000ED24U
#define CFSR 0xE000ED28U
#define HFSR 0xE000ED2CU
#define BFAR 0xE000ED38U

// Instructions
#define COUNT_IN(low_register) (0x3001 | (low_register) << 8) // adds rN, #1
#define BX_LR 0x4770
#define CPSID_I 0xB672
#define CPSIE_I 0xB662
#define LOAD_R1_FROM_R0 0x6801
#define SVC 0xDF00
#define UDF 0xDE00
#define WFI 0xBF30

static struct machine machine;
static struct cpu *cpu;

static void set_up(void)
{
    if (cpu != NULL) {
        cpu_destroy(cpu);
    }
    machine_init(&machine);
    cpu = machine.cpu;
}

static void run(void)
{
    cpu_run(cpu, 200);
}

static uint32_t stacked(uint32_t word)
{
    return cpu_get_bytes(&machine.ram[cpu->r[CPU_SP] - MACHINE_RAM + 4 * word], 4);
}

static const struct {
    uint16_t code[2];
    uint32_t r0, ccr;
    uint32_t cfsr, address;
    enum cpu_exception handler;
} faults[] = {
    {{UDF, 0}, 0, 0, 0x00010000, MACHINE_START, CPU_USAGE_FAULT},
    {{0xF7F0, 0xA000}, 0, 0, 0x00010000, MACHINE_START, CPU_USAGE_FAULT},    // udf.w
    {{0xFBB1, 0xF1F0}, 0, 0x10, 0x02000000, MACHINE_START, CPU_USAGE_FAULT}, // udiv r1, r1, r0
    {{LOAD_R1_FROM_R0, 0}, 0x30000000, 0, 0x8200, MACHINE_START, CPU_BUS_FAULT},
    {{LOAD_R1_FROM_R0, 0},
     MACHINE_RAM + MACHINE_BYTES - 2,
     0,
     0x8200,
     MACHINE_START,
     CPU_BUS_FAULT},
    {{LOAD_R1_FROM_R0, 0}, MACHINE_RAM + 1, 0x08, 0x01000000, MACHINE_START, CPU_USAGE_FAULT},
    {{0x6001, 0}, MACHINE_ROM, 0, 0x8200, MACHINE_START, CPU_BUS_FAULT},           // str r1, [r0]
    {{0xC806, 0}, MACHINE_RAM + 2, 0, 0x01000000, MACHINE_START, CPU_USAGE_FAULT}, // ldm r0!
    {{0x4700, 0}, MACHINE_ROM, 0, 0x00020000, MACHINE_ROM, CPU_USAGE_FAULT},       // bx r0
    {{0x4700, 0}, 0x30000001, 0, 0x0100, 0x30000000, CPU_BUS_FAULT},
    {{0x4700, 0}, 0x40000001, 0, 0x0001, 0x40000000, CPU_MEMORY_FAULT},
};

START_TEST(each_fault_reaches_its_handler_or_escalates)
{
    for (size_t i = 0; i < 2 * COUNT_OF(faults); i++) {
        size_t row = i / 2;
        bool enabled = i % 2 == 0;
        set_up();
        machine_put_code(&machine, MACHINE_START, faults[row].code, 2);
        cpu->r[0] = faults[row].r0;
        cpu_system_write(cpu, CCR, faults[row].ccr);
        cpu_system_write(cpu, SHCSR, enabled ? 0x70000 : 0);
        run();
        ck_assert_uint_eq(cpu->pc, MACHINE_HANDLER(enabled ? faults[row].handler : CPU_HARD_FAULT));
        ck_assert_uint_eq(cpu_system_read(cpu, CFSR), faults[row].cfsr);
        ck_assert_uint_eq(cpu_system_read(cpu, HFSR), enabled ? 0 : 1U << 30);
        ck_assert_uint_eq(cpu_system_read(cpu, BFAR),
                          faults[row].cfsr & 0x8000 ? faults[row].r0 : 0);
        ck_assert_uint_eq(stacked(0), faults[row].r0);
        ck_assert_uint_eq(stacked(6), faults[row].address);
        cpu_system_write(cpu, CFSR, faults[row].cfsr);
        ck_assert_uint_eq(cpu_system_read(cpu, CFSR), 0);
    }
}
END_TEST

START_TEST(a_fault_in_the_hard_fault_handler_locks_up)
{
    set_up();
    MACHINE_CODE(&machine, MACHINE_START, UDF);
    MACHINE_CODE(&machine, MACHINE_HANDLER(CPU_HARD_FAULT), UDF);
    run();
    ck_assert_int_eq(cpu->state, CPU_LOCKED_UP);
}
END_TEST

START_TEST(a_wild_stack_is_a_stacking_fault)
{
    set_up();
    cpu->r[CPU_SP] = MACHINE_RAM;
    cpu_pend(cpu, CPU_SYSTICK);
    run();
    ck_assert_uint_eq(cpu->pc, MACHINE_HANDLER(CPU_HARD_FAULT));
    ck_assert_uint_eq(cpu_system_read(cpu, CFSR), 0x1000);
}
END_TEST

START_TEST(an_unknown_instruction_halts_with_address_and_opcode)
{
    set_up();
    MACHINE_CODE(&machine, MACHINE_START, COUNT_IN(0), 0xEE30, 0x0B01); // vadd.f64 d0, d0, d1
    run();
    ck_assert_int_eq(cpu->state, CPU_UNKNOWN_INSTRUCTION);
    ck_assert_uint_eq(cpu->pc, MACHINE_START + 2);
    ck_assert_uint_eq(cpu->unknown_opcode, 0xEE300B01);
}
END_TEST

START_TEST(an_interrupt_anywhere_in_an_it_block_leaves_no_trace)
{
    for (uint32_t before = 0; before < 6; before++) {
        set_up();
        // cmp r0, r0; itete eq; four additions
        MACHINE_CODE(&machine, MACHINE_START, 0x4280, 0xBF0B, COUNT_IN(0), COUNT_IN(1), COUNT_IN(2),
                     COUNT_IN(3));
        MACHINE_CODE(&machine, MACHINE_HANDLER(CPU_SYSTICK), COUNT_IN(0), COUNT_IN(4), BX_LR);
        cpu->r[CPU_SP] -= 4;
        cpu_run(cpu, before);
        cpu_pend(cpu, CPU_SYSTICK);
        cpu_run(cpu, 1);
        ck_assert_uint_eq(cpu->r[CPU_SP], MACHINE_STACK - 40); // padded to 8 bytes
        ck_assert_uint_eq(cpu->r[CPU_LR], 0xFFFFFFF9);
        run();
        const uint32_t expected[] = {1, 0, 1, 0, 1};
        ck_assert_mem_eq(cpu->r, expected, sizeof expected);
        ck_assert_uint_eq(cpu->r[CPU_SP], MACHINE_STACK - 4);
    }
}
END_TEST

START_TEST(a_masked_interrupt_wakes_and_is_taken_when_unmasked)
{
    set_up();
    MACHINE_CODE(&machine, MACHINE_START, CPSID_I, WFI, COUNT_IN(4), WFI, CPSIE_I, COUNT_IN(5));
    run();
    ck_assert_int_eq(cpu->state, CPU_SLEEPING);
    ck_assert_uint_eq(cpu->executed, 2);
    cpu_pend(cpu, CPU_SYSTICK);
    run();
    ck_assert_uint_eq(cpu->pc, MACHINE_HANDLER(CPU_SYSTICK));
    ck_assert_uint_eq(cpu->r[4], 1);
    ck_assert_uint_eq(cpu->r[5], 0);
}
END_TEST

START_TEST(only_a_more_urgent_exception_interrupts_a_handler)
{
    for (uint32_t priority = 0x30; priority <= 0x50; priority += 0x10) {
        set_up();
        cpu_system_write(cpu, SHPR3, priority << 24 | 0x40 << 16);
        cpu_system_write(cpu, ICSR, 1U << 28);
        run();
        cpu_system_write(cpu, ICSR, 1U << 26);
        run();
        ck_assert_uint_eq(cpu->system.exception, priority < 0x40 ? CPU_SYSTICK : CPU_PENDSV);
        ck_assert_uint_eq(cpu->r[CPU_LR], priority < 0x40 ? 0xFFFFFFF1 : 0xFFFFFFF9);
    }
}
END_TEST

START_TEST(basepri_holds_back_a_request_that_icsr_then_withdraws)
{
    set_up();
    MACHINE_CODE(&machine, MACHINE_START, 0x2040, 0xF380, 0x8811); // movs r0, #64; msr basepri, r0
    run();
    cpu_system_write(cpu, SHPR3, 0x40U << 24);
    cpu_system_write(cpu, ICSR, 1U << 26);
    run();
    ck_assert_uint_eq(cpu_system_read(cpu, ICSR), 0x0400F800);
    cpu_system_write(cpu, ICSR, 1U << 25);
    ck_assert_uint_eq(cpu_system_read(cpu, ICSR), 0x00000800);
}
END_TEST

START_TEST(an_external_interrupt_needs_enabling_and_uses_the_moved_table)
{
    set_up();
    cpu_put_bytes(&machine.ram[4 * (CPU_FIRST_INTERRUPT + 33)], 4, MACHINE_RAM + 0x401);
    MACHINE_CODE(&machine, MACHINE_RAM + 0x400, COUNT_IN(4), BX_LR);
    cpu_system_write(cpu, VTOR, MACHINE_RAM);
    cpu_system_write(cpu, 0xE000E204, 2);
    run();
    ck_assert_uint_eq(cpu->r[4], 0);
    cpu_system_write(cpu, 0xE000E104, 2);
    run();
    ck_assert_uint_eq(cpu->r[4], 1);
    ck_assert_uint_eq(cpu_system_read(cpu, 0xE000E204), 0);
}
END_TEST

START_TEST(a_supervisor_call_from_the_process_stack)
{
    set_up();
    // msr psp, r0; msr control, r1
    MACHINE_CODE(&machine, MACHINE_START, 0xF380, 0x8809, 0xF381, 0x8814, SVC, CPSID_I);
    // mov r4, sp; mov r5, lr; mrs r6, psp
    MACHINE_CODE(&machine, MACHINE_HANDLER(CPU_SVCALL), 0x466C, 0x4675, 0xF3EF, 0x8609, BX_LR);
    cpu->r[0] = MACHINE_RAM + 0x100;
    cpu->r[1] = 3;
    run();
    const uint32_t expected[] = {MACHINE_STACK, 0xFFFFFFFD, MACHINE_RAM + 0x100 - 32};
    ck_assert_mem_eq(&cpu->r[4], expected, sizeof expected);
    ck_assert_uint_eq(cpu->r[CPU_SP], MACHINE_RAM + 0x100);
    ck_assert_uint_eq(cpu->system.primask, 0); // unprivileged code cannot set it
}
END_TEST

START_TEST(a_bad_return_code_is_a_fault)
{
    set_up();
    MACHINE_CODE(&machine, MACHINE_START, SVC);
    MACHINE_CODE(&machine, MACHINE_HANDLER(CPU_SVCALL), 0x4700); // bx r0
    cpu->r[0] = 0xFFFFFFF1;
    run();
    ck_assert_uint_eq(cpu->pc, MACHINE_HANDLER(CPU_HARD_FAULT));
    ck_assert_uint_eq(cpu_system_read(cpu, CFSR), 0x00040000);
}
END_TEST

START_TEST(an_exclusive_store_fails_after_an_exception_or_clrex)
{
    const uint16_t between[][2] = {{0xBF00, 0xBF00}, {SVC, 0xBF00}, {0xF3BF, 0x8F2F}};
    for (size_t i = 0; i < COUNT_OF(between); i++) {
        set_up();
        // ldrex r1, [r0]; ...; strex r2, r0, [r0]
        MACHINE_CODE(&machine, MACHINE_START, 0xE850, 0x1F00, between[i][0], between[i][1], 0xE840,
                     0x0200);
        MACHINE_CODE(&machine, MACHINE_HANDLER(CPU_SVCALL), BX_LR);
        cpu->r[0] = MACHINE_RAM;
        run();
        ck_assert_uint_eq(cpu->r[2], i > 0);
        ck_assert_uint_eq(cpu_get_bytes(machine.ram, 4), i > 0 ? 0 : MACHINE_RAM);
    }
}
END_TEST

START_TEST(events_sleep_on_exit_and_the_reset_request)
{
    set_up();
    MACHINE_CODE(&machine, MACHINE_START, 0xBF40, 0xBF20, COUNT_IN(4), 0xBF20,
                 COUNT_IN(4)); // sev, wfe
    MACHINE_CODE(&machine, MACHINE_HANDLER(CPU_SYSTICK), COUNT_IN(5), BX_LR);
    run();
    cpu_system_write(cpu, SCR, 2);
    cpu_pend(cpu, CPU_SYSTICK);
    run();
    ck_assert_uint_eq(cpu->r[4], 1);
    ck_assert_uint_eq(cpu->r[5], 1);
    cpu_system_write(cpu, AIRCR, 4);
    ck_assert_int_eq(cpu->state, CPU_SLEEPING);
    cpu_system_write(cpu, AIRCR, 0x05FA0004);
    ck_assert_int_eq(cpu->state, CPU_WANTS_RESET);
}
END_TEST

START_TEST(runs_are_exact_while_the_blocks_overflow)
{
    set_up();
    enum {
        LENGTH = 100000
    }; // more instructions than there are slots
    static uint8_t code[2 * LENGTH + 1024];
    for (size_t i = 0; i <= LENGTH; i++) {
        cpu_put_bytes(&code[2 * i], 2, i < LENGTH ? COUNT_IN(0) : 0x4708); // bx r1
    }
    cpu_map(cpu, MACHINE_ROM, code, sizeof code, CPU_MEMORY_CODE);
    cpu->pc = MACHINE_ROM;
    cpu->r[1] = MACHINE_ROM | 1;
    for (uint32_t total = 997; total < 3 * LENGTH; total += 997) {
        cpu_run(cpu, 997);
        ck_assert_uint_eq(cpu->r[0], total - total / (LENGTH + 1));
    }
}
END_TEST

TEST_MAIN(each_fault_reaches_its_handler_or_escalates, a_fault_in_the_hard_fault_handler_locks_up,
          a_wild_stack_is_a_stacking_fault, an_unknown_instruction_halts_with_address_and_opcode,
          an_interrupt_anywhere_in_an_it_block_leaves_no_trace,
          a_masked_interrupt_wakes_and_is_taken_when_unmasked,
          only_a_more_urgent_exception_interrupts_a_handler,
          basepri_holds_back_a_request_that_icsr_then_withdraws,
          an_external_interrupt_needs_enabling_and_uses_the_moved_table,
          a_supervisor_call_from_the_process_stack, a_bad_return_code_is_a_fault,
          an_exclusive_store_fails_after_an_exception_or_clrex,
          events_sleep_on_exit_and_the_reset_request, runs_are_exact_while_the_blocks_overflow)
