// DAC channel 1, whose voltage is the LCD's contrast: the lower, the darker.
#include "chip_state.h"

#define DAC_CR (CHIP_DAC + 0x00)
#define DAC_DHR12R1 (CHIP_DAC + 0x08)
#define DAC_DOR1 (CHIP_DAC + 0x2C)

#define CR_ENABLE 1U
#define CODE_MASK 0xFFFU
#define PALEST_CODE 1861U

void chip_dac_write(struct chip *chip, uint32_t address, uint32_t value)
{
    *chip_register(chip, address) = value;
    if (*chip_register(chip, DAC_CR) & CR_ENABLE) {
        uint32_t code = *chip_register(chip, DAC_DHR12R1) & CODE_MASK;
        uint32_t darkness = code < PALEST_CODE ? PALEST_CODE - code : 0;
        *chip_register(chip, DAC_DOR1) = code;
        board_set_contrast(chip->board, (darkness * 100 + PALEST_CODE / 2) / PALEST_CODE);
    }
}
