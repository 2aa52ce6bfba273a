// The memories and the blocks inside the chip. Addresses and values are written out, as firmware
// that knows nothing of this emulator would have them.
#include "probe.h"
#include "suite.h"

#include "allocation.h"

#include <string.h>

#define RCC_CR 0x40023800
#define RCC_PLLCFGR 0x40023804
#define RCC_CFGR 0x40023808
#define RCC_CSR 0x40023874
#define PWR_CR 0x40007000
#define PWR_CSR 0x40007004
#define IWDG_KR 0x40003000
#define SYSTICK_CTRL 0xE000E010
#define SYSTICK_LOAD 0xE000E014
#define SYSTICK_VAL 0xE000E018
#define ICSR 0xE000ED04
#define CYCCNT 0xE0001004

static void inject(enum fault fault)
{
    probe_apply((struct board_input){.kind = INPUT_FAULT, .fault = {.kind = fault}});
}

static void repair(enum fault fault)
{
    probe_apply((struct board_input){.kind = INPUT_REPAIR, .fault = {.kind = fault}});
}

static void switch_to(enum power_source source)
{
    probe_apply((struct board_input){.kind = INPUT_POWER, .source = source});
}

static void run_from_crystal(uint32_t m, uint32_t n, uint32_t p)
{
    poke(RCC_CFGR, 1);
    poke(RCC_PLLCFGR, 1 << 22 | (p / 2 - 1) << 16 | n << 6 | m);
    poke(RCC_CFGR, 2);
}

START_TEST(the_memories_have_their_sizes)
{
    static const struct {
        uint32_t last_word;
        bool writable;
    } banks[] = {{0x080FFFFC, false}, {0x000FFFFC, false}, {0x1000FFFC, true}, {0x2001FFFC, true}};
    for (size_t i = 0; i < COUNT_OF(banks); i++) {
        probe_start();
        if (banks[i].writable) {
            poke(banks[i].last_word - 1, 0x12345678);
            ck_assert_uint_eq(peek_sized(banks[i].last_word + 1, 2), 0x1234);
        } else {
            ck_assert_uint_eq(peek(banks[i].last_word), 0xFFFFFFFF);
        }
        ck_assert_ptr_null(probe_failure());
        peek(banks[i].last_word + 4);
        ck_assert_ptr_nonnull(strstr(probe_failure(), "at 0x08000208: a wild memory access"));
        probe_stop();
    }
}
END_TEST

START_TEST(core_coupled_ram_holds_no_code)
{
    probe_start();
    poke(0x20000000, 0xE7FE);
    chip->cpu->pc = 0x20000000;
    probe_pass(MILLISECOND);
    ck_assert_ptr_null(probe_failure());
    poke(0x10000000, 0xE7FE);
    chip->cpu->pc = 0x10000000;
    probe_pass(MILLISECOND);
    ck_assert_ptr_nonnull(strstr(probe_failure(), "a jump to where there is no code"));
    probe_stop();
}
END_TEST

START_TEST(ram_survives_a_reset_but_not_a_power_cycle)
{
    probe_start();
    poke(0x20000100, 0x600DF00D);
    inject(FAULT_RESET_PIN);
    ck_assert_uint_eq(peek(0x20000100), 0x600DF00D);
    switch_to(POWER_BATTERY);
    ck_assert_uint_ne(peek(0x20000100), 0x600DF00D);
    probe_stop();
}
END_TEST

START_TEST(the_backup_domain_is_locked_and_lasting)
{
    probe_start();
    poke(0x40002850, 1);
    ck_assert_uint_eq(peek(0x40002850), 0);
    uint32_t before = peek(0x40024000);
    poke(0x40024000, ~before);
    ck_assert_uint_eq(peek(0x40024000), before);

    poke(PWR_CR, 1 << 8);
    poke(0x40002850, 11);
    poke(0x4000289C, 22);
    poke(0x40024FFC, 0x11223344);
    poke_sized(0x40024FFD, 2, 0xAABB);
    poke_sized(0x40024FFF, 1, 0xCC);
    switch_to(POWER_OFF);
    probe_pass(DAY);
    switch_to(POWER_BATTERY);
    ck_assert_uint_eq(peek(0x40002850), 11);
    ck_assert_uint_eq(board.backup.contents.rtc[19], 22);
    ck_assert_uint_eq(peek(0x40024FFC), 0xCCAABB44);
    ck_assert_uint_eq(peek_sized(0x40024FFE, 1), 0xAA);
    probe_stop();
}
END_TEST

START_TEST(a_power_cut_tears_a_word)
{
    probe_start();
    poke(PWR_CR, 1 << 8);
    poke(0x40024000, 0);
    probe_apply((struct board_input){.kind = INPUT_CUT_POWER, .count = 1});
    poke(0x40024000, 0x44332211);
    const uint8_t *bytes = board.backup.contents.bytes;
    ck_assert(!board.powered);
    ck_assert(bytes[0] == 0x11 && bytes[1] != 0x22 && bytes[2] == 0 && bytes[3] == 0);
    probe_stop();
}
END_TEST

START_TEST(registers_store_and_ready_bits_follow)
{
    static const struct {
        uint32_t address, written, read;
    } rows[] = {
        {RCC_CR, 0x01010081, 0x03030083},
        {RCC_CR, 0x02020082, 0x00000080},
        {RCC_CFGR, 0x9401, 0x9405},
        {RCC_CFGR, 0x9404, 0x9400},
        {RCC_CSR, 1, 0x0E000003},
        {RCC_CSR, 2, 0x0E000000},
        {0x40023C00, 0x705, 0x705},
        {PWR_CSR, 0x200, 0x4208},
        {PWR_CSR, 0x8, 0x4000},
        {0x40023830, 0x40007, 0x40007},
        {0x4000300C, 3, 0},
        {0xE000ED08, 0x08000000, 0x08000000},
        {0xE000ED14, 0x210, 0x210},
        {0xE000ED20, 0xF0000000, 0xF0000000},
        {0xE000EDFC, 1 << 24, 1 << 24},
        {0xE0001000, 1, 1},
    };
    probe_start();
    ck_assert_uint_eq(peek(RCC_CR), 0x83);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        poke(rows[i].address, rows[i].written);
        ck_assert_uint_eq(peek(rows[i].address), rows[i].read);
    }
    poke_sized(0xE000ED22, 1, 0x80);
    ck_assert_uint_eq(peek(0xE000ED20), 0xF0800000);
    poke(0x4001500C, 1);
    ck_assert_ptr_null(probe_failure());
    probe_stop();
}
END_TEST

START_TEST(the_clock_sets_the_pace_of_instructions_and_cycles)
{
    static const uint32_t settings[][4] = {
        {8, 144, 8, 18},  {8, 336, 8, 42},  {8, 336, 4, 84},  {4, 180, 6, 60},
        {4, 120, 2, 120}, {8, 336, 2, 168}, {4, 216, 2, 216}, {8, 480, 2, 240},
    };
    probe_start();
    ck_assert_uint_eq(board.mhz, 16);
    poke(RCC_CFGR, 1);
    ck_assert_uint_eq(board.mhz, 8);
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        uint32_t mhz = settings[i][3];
        run_from_crystal(settings[i][0], settings[i][1], settings[i][2]);
        ck_assert_uint_eq(board.mhz, mhz);
        uint64_t executed = chip->cpu->executed;
        poke(CYCCNT, 5000);
        probe_pass(17 * MILLISECOND - 2 * MICROSECOND);
        ck_assert_uint_eq(chip->cpu->executed - executed, 10000 * mhz);
        ck_assert_uint_eq(peek(CYCCNT), 5000 + 17000 * mhz);
    }
    run_from_crystal(0, 336, 2);
    ck_assert_ptr_nonnull(strstr(probe_failure(), "impossible clock"));
    probe_stop();
}
END_TEST

START_TEST(without_the_crystal_the_chip_is_30_s_an_hour_fast)
{
    probe_start();
    inject(FAULT_CLOCK);
    poke(RCC_CR, 0x10081);
    ck_assert_uint_eq(peek(RCC_CR), 0x10083);
    poke(RCC_PLLCFGR, 3 << 16 | 192 << 6 | 16);
    poke(RCC_CFGR, 2);
    ck_assert_uint_eq(board.mhz, 24);
    poke(SYSTICK_LOAD, 3000000 - 1);
    poke(SYSTICK_CTRL, 3);
    probe_pass(HOUR + MILLISECOND);
    ck_assert_uint_eq(probe_interrupts(), 3630);
    probe_stop();
}
END_TEST

START_TEST(reset_flags_gather_until_they_are_cleared)
{
    probe_start();
    ck_assert_uint_eq(peek(RCC_CSR), 0x0E000000);
    poke(RCC_CSR, 1 << 24);
    ck_assert_uint_eq(peek(RCC_CSR), 0);
    inject(FAULT_RESET_PIN);
    ck_assert_uint_eq(peek(RCC_CSR), 0x04000000);
    poke(0xE000ED0C, 0x05FA0004);
    inject(FAULT_RESET_PIN);
    ck_assert_uint_eq(peek(RCC_CSR), 0x14000000);
    switch_to(POWER_BATTERY);
    ck_assert_uint_eq(peek(RCC_CSR), 0x0E000000);
    probe_stop();
}
END_TEST

START_TEST(the_watchdog_resets_unless_it_is_reloaded)
{
    probe_start();
    poke(RCC_CSR, 1 << 24);
    poke(IWDG_KR, 0x5555);
    poke(IWDG_KR + 4, 3);
    poke(IWDG_KR + 8, 499); // 500 ms
    poke(IWDG_KR, 0xAAAA);
    poke(IWDG_KR + 8, 1); // locked again
    probe_pass(SECOND);
    poke(IWDG_KR, 0xCCCC);
    probe_pass(499 * MILLISECOND);
    poke(IWDG_KR, 0xAAAA);
    inject(FAULT_HANG);
    probe_pass(499 * MILLISECOND);
    ck_assert_uint_eq(board.resets, 1);
    probe_pass(MILLISECOND);
    ck_assert_uint_eq(peek(RCC_CSR), 0x24000000);
    probe_pass(MINUTE);
    ck_assert_uint_eq(board.resets, 2);
    probe_stop();
}
END_TEST

START_TEST(systick_counts_wraps_and_keeps_its_count)
{
    probe_start();
    poke(RCC_CFGR, 1); // so that it counts microseconds
    poke(SYSTICK_LOAD, 999);
    poke(SYSTICK_VAL, 77);
    poke(SYSTICK_CTRL, 1);
    probe_pass(398 * MICROSECOND);
    ck_assert_uint_eq(peek(SYSTICK_VAL), 600);
    poke(SYSTICK_CTRL, 1);
    ck_assert_uint_eq(peek(SYSTICK_VAL), 596);
    ck_assert_uint_eq(peek(SYSTICK_CTRL), 1);

    probe_pass(MILLISECOND);
    poke(SYSTICK_CTRL, 1);
    ck_assert_uint_eq(peek(SYSTICK_CTRL), 0x10001);
    ck_assert_uint_eq(peek(SYSTICK_CTRL), 1);
    probe_pass(MILLISECOND);
    poke(SYSTICK_VAL, 0);
    ck_assert_uint_eq(peek(SYSTICK_CTRL), 1);
    ck_assert_uint_eq(probe_interrupts(), 0);

    poke(SYSTICK_CTRL, 0);
    uint32_t stopped_at = peek(SYSTICK_VAL);
    probe_pass(100 * MICROSECOND);
    ck_assert_uint_eq(peek(SYSTICK_VAL), stopped_at);
    poke(SYSTICK_CTRL, 7);
    probe_pass(SECOND);
    ck_assert_uint_eq(probe_interrupts(), 8000);
    probe_stop();
}
END_TEST

START_TEST(icsr_sets_and_clears_a_pending_tick)
{
    probe_start();
    chip->cpu->system.primask = 1;
    poke(ICSR, 1 << 26);
    ck_assert_uint_ne(peek(ICSR) & 1 << 26, 0);
    poke(ICSR, 1 << 25);
    chip->cpu->system.primask = 0;
    probe_pass(MILLISECOND);
    ck_assert_uint_eq(probe_interrupts(), 0);
    poke(ICSR, 1 << 26);
    ck_assert_uint_eq(probe_interrupts(), 1);
    probe_stop();
}
END_TEST

START_TEST(sleep_skips_time_and_brief_wakings_leave_the_device_idle)
{
    probe_start();
    poke(RCC_CFGR, 1);
    poke(SYSTICK_LOAD, 999);
    poke(SYSTICK_CTRL, 3);
    probe_sleep();
    ck_assert(board_is_idle(&board));
    uint64_t executed = chip->cpu->executed;
    int64_t until = board.now + 10 * SECOND;
    board.changed = false;
    chip->processor.run(&chip->processor, until);
    ck_assert(board.now == until && !board.changed);
    ck_assert_uint_eq(probe_interrupts(), 10000);
    ck_assert_uint_eq(chip->cpu->executed - executed, 4 * 10000);

    peek(0); // after the next waking it stays awake
    probe_pass(2 * MILLISECOND);
    ck_assert(!board_is_idle(&board));
    probe_stop();
}
END_TEST

START_TEST(memory_faults_come_and_go)
{
    probe_start();
    uint32_t checksum = peek(0x0805FFFC);
    inject(FAULT_ROM);
    ck_assert_uint_ne(peek(0x0805FFFC), checksum);
    repair(FAULT_ROM);
    inject(FAULT_OVERCLOCK);
    run_from_crystal(8, 336, 2);
    ck_assert_uint_eq(peek(0x0805FFFC), checksum);
    run_from_crystal(4, 216, 2);
    ck_assert_uint_ne(peek(0x0805FFFC), checksum);

    inject(FAULT_RAM);
    poke(0x2001FFFA, 0xFFFFFFFF);
    ck_assert_uint_eq(peek(0x2001FFFA), 0xFFF7FFFF);
    repair(FAULT_RAM);
    ck_assert_uint_eq(peek(0x2001FFFA), 0xFFFFFFFF);
    probe_stop();
}
END_TEST

START_TEST(a_crash_wakes_the_cpu_into_its_fault_handler)
{
    probe_start();
    poke(IWDG_KR, 0xCCCC);
    probe_sleep();
    inject(FAULT_CRASH);
    probe_pass(MILLISECOND);
    ck_assert_uint_eq(chip->cpu->system.exception, CPU_HARD_FAULT);
    ck_assert_uint_eq(peek(0xE000ED28), 0x10000);
    ck_assert_uint_eq(peek(chip->cpu->r[CPU_SP] + 24), 0x0800021A);
    probe_stop();
}
END_TEST

TEST_MAIN(the_memories_have_their_sizes, core_coupled_ram_holds_no_code,
          ram_survives_a_reset_but_not_a_power_cycle, the_backup_domain_is_locked_and_lasting,
          a_power_cut_tears_a_word, registers_store_and_ready_bits_follow,
          the_clock_sets_the_pace_of_instructions_and_cycles,
          without_the_crystal_the_chip_is_30_s_an_hour_fast,
          reset_flags_gather_until_they_are_cleared, the_watchdog_resets_unless_it_is_reloaded,
          systick_counts_wraps_and_keeps_its_count, icsr_sets_and_clears_a_pending_tick,
          sleep_skips_time_and_brief_wakings_leave_the_device_idle, memory_faults_come_and_go,
          a_crash_wakes_the_cpu_into_its_fault_handler)
