// Access to the FPU and its part in exceptions, which Unicorn does not model. Expected values are
// the architecture manual's.
#include "cpu_access.h"
#include "cpu_system_control.h"
#include "machine.h"
#include "suite.h"

#define CFSR 0xE000ED28U
#define CPACR 0xE000ED88U
#define FPCCR 0xE000EF34U
#define FPCAR 0xE000EF38U
#define FPDSCR 0xE000EF3CU

#define ONE 0x3F800000U
#define TWO 0x40000000U
#define TOWARDS_ZERO 0x00C00000U
#define FRAME (MACHINE_STACK - 0x68)
#define FRAMED_S0 (FRAME + 0x20)
#define FRAMED_FPSCR (FRAME + 0x60)

// Instructions
#define SET_S0_TO_ONE 0xEEB7, 0x0A00
#define SET_S0_TO_TWO 0xEEB0, 0x0A00
#define BX_LR 0x4770
#define NOP 0xBF00

static struct machine machine;
static struct cpu *cpu;

static void set_up(uint32_t cpacr)
{
    if (cpu != NULL) {
        cpu_destroy(cpu);
    }
    machine_init(&machine);
    cpu = machine.cpu;
    cpu_system_write(cpu, CPACR, cpacr);
    MACHINE_CODE(&machine, MACHINE_START, SET_S0_TO_ONE);
    MACHINE_CODE(&machine, MACHINE_HANDLER(CPU_SYSTICK), NOP, SET_S0_TO_TWO, BX_LR);
    MACHINE_CODE(&machine, MACHINE_HANDLER(CPU_PENDSV), NOP, BX_LR);
}

static uint32_t word_at(uint32_t address)
{
    return cpu_get_bytes(&machine.ram[address - MACHINE_RAM], 4);
}

static void enter(uint32_t exception)
{
    cpu_run(cpu, 100);
    cpu->fpu.fpscr = TOWARDS_ZERO;
    cpu_pend(cpu, exception);
    cpu_run(cpu, 1);
    ck_assert_uint_eq(cpu->r[CPU_SP], FRAME);
    ck_assert_uint_eq(cpu->r[CPU_LR], 0xFFFFFFE9);
    ck_assert_uint_eq(cpu->system.control, 0);
}

static void require_restored(void)
{
    cpu_run(cpu, 100);
    ck_assert_uint_eq(cpu->r[CPU_SP], MACHINE_STACK);
    ck_assert_uint_eq(cpu->fpu.s[0], ONE);
    ck_assert_uint_eq(cpu->fpu.fpscr, TOWARDS_ZERO);
    ck_assert_uint_eq(cpu->system.control, 4);
    ck_assert_uint_eq(cpu_system_read(cpu, FPCCR) & 1, 0);
}

START_TEST(without_the_right_to_it_the_fpu_faults)
{
    for (uint32_t i = 0; i < 8; i++) {
        uint32_t access = i / 2;
        bool unprivileged = i % 2 != 0;
        set_up(access * 0x00500000);
        cpu->system.control = unprivileged;
        cpu_run(cpu, 100);
        bool allowed = access == 3 || (access == 1 && !unprivileged);
        ck_assert_uint_eq(cpu_system_read(cpu, CFSR), allowed ? 0 : 1U << 19);
        ck_assert_uint_eq(cpu->fpu.s[0], allowed ? ONE : 0);
    }
}
END_TEST

START_TEST(registers_are_saved_when_the_handler_first_needs_them)
{
    set_up(MACHINE_FPU_ON);
    cpu_system_write(cpu, FPDSCR, 0x01000000);
    enter(CPU_SYSTICK);
    ck_assert_uint_eq(cpu_system_read(cpu, FPCCR), 0xC0000019);
    ck_assert_uint_eq(cpu_system_read(cpu, FPCAR), FRAMED_S0);
    ck_assert_uint_eq(word_at(FRAMED_S0), 0);
    cpu_run(cpu, 1);
    ck_assert_uint_eq(word_at(FRAMED_S0), ONE);
    ck_assert_uint_eq(word_at(FRAMED_FPSCR), TOWARDS_ZERO);
    ck_assert_uint_eq(cpu->fpu.s[0], TWO);
    ck_assert_uint_eq(cpu->fpu.fpscr, 0x01000000);
    require_restored();
}
END_TEST

START_TEST(a_handler_without_floats_saves_nothing)
{
    set_up(MACHINE_FPU_ON);
    enter(CPU_PENDSV);
    require_restored();
    ck_assert_uint_eq(word_at(FRAMED_S0), 0);
}
END_TEST

START_TEST(without_lazy_stacking_they_are_saved_at_entry)
{
    set_up(MACHINE_FPU_ON);
    cpu_system_write(cpu, FPCCR, 0x80000000);
    enter(CPU_SYSTICK);
    ck_assert_uint_eq(word_at(FRAMED_S0), ONE);
    require_restored();
}
END_TEST

START_TEST(a_late_save_that_fails_is_a_bus_fault)
{
    set_up(MACHINE_FPU_ON);
    enter(CPU_SYSTICK);
    cpu_system_write(cpu, FPCAR, 0x30000000);
    cpu_run(cpu, 100);
    ck_assert_uint_eq(cpu_system_read(cpu, CFSR), 1U << 13);
}
END_TEST

START_TEST(conversion_from_fixed_point_ignores_the_rounding_mode)
{
    set_up(MACHINE_FPU_ON);
    MACHINE_CODE(&machine, MACHINE_START, 0xEEBB, 0x0AC0); // vcvt.f32.u32 s0, s0, #32
    cpu_system_write(cpu, FPDSCR, TOWARDS_ZERO);
    cpu->fpu.s[0] = UINT32_MAX;
    cpu_run(cpu, 100);
    ck_assert_uint_eq(cpu->fpu.s[0], ONE);
}
END_TEST

TEST_MAIN(without_the_right_to_it_the_fpu_faults,
          registers_are_saved_when_the_handler_first_needs_them,
          a_handler_without_floats_saves_nothing, without_lazy_stacking_they_are_saved_at_entry,
          a_late_save_that_fails_is_a_bus_fault,
          conversion_from_fixed_point_ignores_the_rounding_mode)
