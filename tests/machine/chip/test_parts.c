// The smaller parts, the flash interface, and what is said of the parts that have no model.
#include "probe.h"
#include "suite.h"

#include "allocation.h"
#include "text_buffer.h"

#include <string.h>

#define RCC_AHB1ENR 0x40023830
#define CRC_DR 0x40023000
#define RNG_CR 0x50060800
#define RNG_DR 0x50060808
#define FLASH_KEYR 0x40023C04
#define FLASH_SR 0x40023C0C
#define FLASH_CR 0x40023C10
#define ADC_SR 0x40012000
#define ADC_CR2 0x40012008
#define ADC_DR 0x4001204C

static void unlock_flash(void)
{
    poke(FLASH_KEYR, 0x45670123);
    poke(FLASH_KEYR, 0xCDEF89AB);
}

static void program(uint32_t address, uint32_t value)
{
    poke(FLASH_CR, 0x201);
    poke(address, value);
    probe_pass(16 * MICROSECOND);
}

START_TEST(bit_band_aliases_reach_single_bits_of_ram_and_registers)
{
    probe_start();
    poke(0x20000104, 0x80000000);
    poke(0x22000000 + 32 * 0x104 + 4 * 9, 0xFF);
    poke_sized(0x22000000 + 32 * 0x107 + 4 * 7, 1, 2);
    ck_assert_uint_eq(peek(0x20000104), 0x200);
    ck_assert_uint_eq(peek(0x22000000 + 32 * 0x105 + 4), 1);
    ck_assert_uint_eq(peek_sized(0x22000000 + 32 * 0x105, 2), 0);
    poke(0x42000000 + 32 * 0x23830 + 4 * 1, 1);
    poke(0x42000000 + 32 * 0x20400, 1);
    poke(0x42000000 + 32 * 0x20414, 1);
    ck_assert(board.outputs.green);
    ck_assert_str_eq(probe_warnings(), "");
    peek(0x22000000 + 32 * 0x20000); // beyond the SRAM
    ck_assert_ptr_nonnull(strstr(probe_failure(), "a wild memory access"));
    probe_stop();
}
END_TEST

// The value for "12345678" is that of the catalogued CRC-32/MPEG-2.
START_TEST(the_crc_unit_takes_words_from_their_highest_bit)
{
    probe_start();
    poke(RCC_AHB1ENR, 1 << 12);
    ck_assert_uint_eq(peek(CRC_DR), 0xFFFFFFFF);
    poke(CRC_DR, 0x12345678);
    ck_assert_uint_eq(peek(CRC_DR), 0xDF8A8A2B);
    poke(CRC_DR, 0xDF8A8A2B);
    ck_assert_uint_eq(peek(CRC_DR), 0);
    poke(CRC_DR + 8, 1);
    poke(CRC_DR, 0x31323334);
    poke(CRC_DR, 0x35363738);
    ck_assert_uint_eq(peek(CRC_DR), 0x49E3C2FB);
    probe_stop();
}
END_TEST

static uint64_t draw_two(uint32_t seed)
{
    probe_start();
    struct board seeded;
    board_init(&seeded, &(struct board_setup){.seed = seed});
    board.entropy = seeded.entropy;
    ck_assert_uint_eq(peek(RNG_CR + 4), 0);
    poke(RNG_CR, 4);
    ck_assert_uint_eq(peek(RNG_CR + 4), 1);
    uint32_t peeked = 0;
    ck_assert(chip_peek(&chip->processor, RNG_DR, 4, &peeked));
    uint32_t first = peek(RNG_DR);
    uint32_t second = peek(RNG_DR);
    ck_assert_uint_eq(first, peeked);
    ck_assert_uint_ne(first, second);
    probe_stop();
    return (uint64_t)first << 32 | second;
}

START_TEST(random_numbers_follow_from_the_seed)
{
    uint64_t numbers = draw_two(1);
    ck_assert_uint_eq(draw_two(1), numbers);
    ck_assert_uint_ne(draw_two(2), numbers);
}
END_TEST

START_TEST(the_chip_says_what_it_is)
{
    probe_start();
    ck_assert_uint_eq(peek(0xE0042000) & 0xFFF, 0x413);
    ck_assert_uint_eq(peek_sized(0x1FFF7A22, 2), 1024);
    ck_assert_uint_eq(peek(0x1FFF7A22) & 0xFFFF, 1024); // as libopencm3 reads it
    for (uint32_t address = 0x1FFF7A10; address <= 0x1FFF7A18; address += 4) {
        ck_assert(peek(address) != 0 && peek(address) != UINT32_MAX);
    }
    ck_assert_ptr_null(probe_failure());
    ck_assert_str_eq(probe_warnings(), "");
    probe_stop();
}
END_TEST

START_TEST(a_sector_is_erased_alone_and_in_its_time)
{
    static const struct {
        uint32_t number, start, end;
        int64_t time;
    } rows[] = {
        {1, 0x08004000, 0x08008000, 250 * MILLISECOND},
        {4, 0x08010000, 0x08020000, 550 * MILLISECOND},
        {10, 0x080C0000, 0x080E0000, SECOND},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const uint32_t words[] = {rows[i].start - 4, rows[i].start, rows[i].end - 4, rows[i].end};
        probe_start();
        unlock_flash();
        for (size_t word = 0; word < COUNT_OF(words); word++) {
            program(words[word], 7);
        }
        poke(FLASH_CR, 0x10202 | rows[i].number << 3);
        uint64_t executed = chip->cpu->executed;
        probe_pass(rows[i].time - 10 * MICROSECOND);
        ck_assert_uint_eq(chip->cpu->executed, executed);
        probe_pass(10 * MICROSECOND);
        ck_assert(peek(words[0]) == 7 && peek(words[3]) == 7);
        ck_assert(peek(words[1]) == UINT32_MAX && peek(words[2]) == UINT32_MAX);
        ck_assert_str_eq(probe_warnings(), "");
        probe_stop();
    }
}
END_TEST

START_TEST(programmed_code_runs_and_outlasts_a_power_cycle)
{
    probe_start();
    unlock_flash();
    static const uint32_t values[] = {3, 1};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        program(0x08080000, 0xE7FE2700 | values[i]); // movs r7, #value; b .
        chip->cpu->pc = 0x08080000;
        probe_pass(MICROSECOND);
        ck_assert_uint_eq(chip->cpu->r[7], values[i]);
    }
    probe_apply((struct board_input){.kind = INPUT_POWER, .source = POWER_BATTERY});
    ck_assert_uint_eq(peek(0x08080000), 0xE7FE2701);
    ck_assert_uint_eq(peek(FLASH_CR), 0x80000000);
    probe_stop();
}
END_TEST

START_TEST(wrong_programming_sets_its_flag_and_changes_nothing)
{
    static const uint32_t rows[][3] = {{0x200, 0, 0x80}, {0x101, 0, 0x40}, {0x201, 14, 0x20}};
    probe_start();
    unlock_flash();
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        poke(FLASH_CR, rows[i][0]);
        poke(0x08080000 + rows[i][1], 0);
        ck_assert_uint_eq(peek(FLASH_SR), rows[i][2]);
        ck_assert_uint_eq(peek(0x08080000 + rows[i][1]), UINT32_MAX);
        poke(FLASH_SR, rows[i][2]);
    }
    poke(FLASH_CR, 1U << 31);
    poke(FLASH_KEYR, 1);
    unlock_flash();
    ck_assert_uint_eq(peek(FLASH_CR), 1U << 31);
    probe_stop();
}
END_TEST

START_TEST(the_adc_interrupts_after_its_time_but_polling_takes_none)
{
    probe_start();
    poke(0x40012010, 7 << 9); // 480 + 12 cycles of 8 MHz
    poke(0x40012034, 3);
    poke(ADC_CR2, 1);
    poke(ADC_CR2, 1 << 30 | 1);
    ck_assert_uint_eq(peek(ADC_SR), 0x12); // recordings depend on this
    probe_enable_interrupt(18, (struct acknowledgement){ADC_SR, 0});
    poke(0x40012004, 1 << 5);
    probe_pass(50 * MICROSECOND);
    ck_assert_uint_eq(probe_interrupts(), 0);
    probe_pass(10 * MICROSECOND);
    ck_assert_uint_eq(probe_interrupts(), 1);

    poke(ADC_CR2, 1 << 30 | 1 << 11 | 3); // again and again, aligned to the left
    probe_pass(10 * MILLISECOND);
    ck_assert_uint_eq(probe_interrupts(), 1 + 10000 * 8 / 492);
    ck_assert_double_eq_tol(peek(ADC_DR), 16 * (5000 * 4095 / 9900.0), 32);
    probe_stop();
}
END_TEST

START_TEST(each_part_without_a_model_is_named_once)
{
    static const struct {
        uint32_t address;
        const char *name;
    } rows[] = {
        {0x50000000, "USB OTG FS"}, {0x40040800, "USB OTG HS"},    {0x40006400, "CAN1"},
        {0x40005400, "I2C1"},       {0x40004404, "USART2"},        {0x40026410, "DMA2"},
        {0x40012C00, "SDIO"},       {0x40020C14, "GPIOD"},         {0xA0000000, "FSMC"},
        {0xE000ED94, "MPU"},        {0x1FFF0000, "system memory"}, {0x40002C00, "WWDG"},
    };
    probe_start();
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        peek(rows[i].address);
        poke(rows[i].address + 4, 1);
        ck_assert_uint_eq(board.warnings.count, i + 1);
        ck_assert_str_eq(board.warnings.list[i].rule, "not-modelled");
        ck_assert_str_eq(board.warnings.list[i].register_name, rows[i].name);
    }
    ck_assert_ptr_null(probe_failure());
    probe_stop();
}
END_TEST

// With all clocks off, only the parts that need none may be silent.
START_TEST(no_block_of_registers_is_silent)
{
    struct text_buffer silent = {0};
    probe_start();
    for (uint32_t address = 0x40000000; address < 0x40028000; address += 0x400) {
        board.warnings.count = 0;
        peek(address);
        if (board.warnings.count == 0) {
            text_append_format(&silent, "%X ", address);
        }
    }
    ck_assert_str_eq(text_string(&silent), "40002800 40003000 40013C00 40023800 40023C00 ");
    text_free(&silent);
    probe_stop();
}
END_TEST

TEST_MAIN(bit_band_aliases_reach_single_bits_of_ram_and_registers,
          the_crc_unit_takes_words_from_their_highest_bit, random_numbers_follow_from_the_seed,
          the_chip_says_what_it_is, a_sector_is_erased_alone_and_in_its_time,
          programmed_code_runs_and_outlasts_a_power_cycle,
          wrong_programming_sets_its_flag_and_changes_nothing,
          the_adc_interrupts_after_its_time_but_polling_takes_none,
          each_part_without_a_model_is_named_once, no_block_of_registers_is_silent)
