// DAC channel 1, whose voltage is the LCD's contrast: the lower, the darker.
#include "chip_parts.h"

#define DAC_CR (CHIP_DAC + 0x00)
#define DAC_DHR12R1 (CHIP_DAC + 0x08)
#define DAC_DHR12L1 (CHIP_DAC + 0x0C)
#define DAC_DHR8R1 (CHIP_DAC + 0x10)
#define DAC_DOR1 (CHIP_DAC + 0x2C)

#define CR_ENABLE 1U
#define CODE_MASK 0xFFFU
#define PALEST_CODE 1861U

static void write_register(struct chip *chip, uint32_t address, uint32_t value)
{
    *chip_register(chip, address) = value;
    if (address == DAC_DHR12L1 || address == DAC_DHR8R1) {
        *chip_register(chip, DAC_DHR12R1) =
            (address == DAC_DHR8R1 ? value << 4 : value >> 4) & CODE_MASK;
    }
    if (*chip_register(chip, DAC_CR) & CR_ENABLE) {
        uint32_t code = *chip_register(chip, DAC_DHR12R1) & CODE_MASK;
        uint32_t darkness = code < PALEST_CODE ? PALEST_CODE - code : 0;
        *chip_register(chip, DAC_DOR1) = code;
        board_set_contrast(chip->board, (darkness * 100 + PALEST_CODE / 2) / PALEST_CODE);
    }
}

static const char *const names[] = {"CR",      "SWTRIGR", "DHR12R1", "DHR12L1", "DHR8R1",
                                    "DHR12R2", "DHR12L2", "DHR8R2",  "DHR12RD", "DHR12LD",
                                    "DHR8RD",  "DOR1",    "DOR2",    "SR"};

static const struct omission omissions[] = {
    {0x00, 1U << 2, "trigger"},      {0x00, 3U << 6, "wave generator"},
    {0x00, 1U << 12, "DMA"},         {0x00, 1U << 16, "second channel"},
    {0x20, UINT32_MAX, "dual mode"}, {0x24, UINT32_MAX, "dual mode"},
    {0x28, UINT32_MAX, "dual mode"}, {0},
};

const struct model chip_dac_model = {REGISTERS(names), .write = write_register,
                                     .omissions = omissions};
