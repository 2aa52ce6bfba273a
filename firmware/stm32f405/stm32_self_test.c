// The tests of RAM, flash and crystal.
#include "stm32_hal.h"

#define CRC_POLYNOMIAL 0xEDB88320U
#define WORDS_AT_A_TIME 256 // so that no tick is lost

// Each bit has to take both values. The words under test may be this very stack, so nothing here
// may leave the registers; that holds at the optimisation level of the image.
static bool words_are_sound(volatile uint32_t *word, const uint32_t *end)
{
    uint32_t wrong = 0;
    interrupts_off();
    for (; word < end; word++) {
        uint32_t contents = *word;
        *word = ~contents;
        wrong |= *word ^ ~contents;
        *word = contents;
        wrong |= *word ^ contents;
    }
    interrupts_on();
    return wrong == 0;
}

static bool bank_is_sound(uint32_t *start, const uint32_t *end)
{
    bool sound = true;
    for (; start < end; start += WORDS_AT_A_TIME) {
        sound &= words_are_sound(start, start + WORDS_AT_A_TIME);
    }
    return sound;
}

static void make_crc_table(uint32_t table[256])
{
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t crc = byte;
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
        }
        table[byte] = crc;
    }
}

// By the CPU and not by the chip's CRC unit, since it is the CPU that overclocking puts in doubt.
static bool image_is_sound(void)
{
    uint32_t table[256];
    make_crc_table(table);
    uint32_t crc = UINT32_MAX;
    for (const uint32_t *word = image_start; (const uint8_t *)word < image_checksum; word++) {
        crc ^= *word;
#pragma GCC unroll 4
        for (int byte = 0; byte < 4; byte++) {
            crc = crc >> 8 ^ table[crc & 0xFF];
        }
    }
    uint32_t stored = 0;
    for (int byte = 0; byte < 4; byte++) {
        stored = stored << 8 | image_checksum[byte];
    }
    return ~crc == stored;
}

bool hal_self_test(enum hal_test test)
{
    switch (test) {
    case HAL_TEST_RAM:
        return bank_is_sound(ccm_start, ccm_end) && bank_is_sound(sram_start, sram_end);
    case HAL_TEST_ROM:
        return image_is_sound();
    default:
        return clocks_have_crystal();
    }
}
