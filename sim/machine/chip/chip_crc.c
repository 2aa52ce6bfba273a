// The CRC unit: Ethernet's polynomial over whole words, highest bit first, with no reflection.
#include "chip_parts.h"

#define CRC_DR (CHIP_CRC + 0)
#define CRC_IDR (CHIP_CRC + 4)
#define CRC_CR (CHIP_CRC + 8)

#define CR_RESET 1U
#define POLYNOMIAL 0x04C11DB7U

static void reset(struct chip *chip, uint32_t start)
{
    *chip_register(chip, start) = UINT32_MAX;
}

static uint32_t add_word(uint32_t crc, uint32_t word)
{
    crc ^= word;
    for (int bit = 0; bit < 32; bit++) {
        crc = crc << 1 ^ (crc >> 31 ? POLYNOMIAL : 0);
    }
    return crc;
}

static void write_register(struct chip *chip, uint32_t address, uint32_t value)
{
    if (address == CRC_DR) {
        *chip_register(chip, CRC_DR) = add_word(*chip_register(chip, CRC_DR), value);
    } else if (address == CRC_IDR) {
        *chip_register(chip, CRC_IDR) = value & 0xFF;
    } else if (address == CRC_CR && (value & CR_RESET)) {
        reset(chip, CRC_DR);
    }
}

static const char *const names[] = {"DR", "IDR", "CR"};

const struct model chip_crc_model = {REGISTERS(names), .reset = reset, .write = write_register};
