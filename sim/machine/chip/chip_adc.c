// ADC1. A conversion takes no time and always measures the supply, the board's only analog input.
#include "chip_state.h"

#define ADC_SR (CHIP_ADC1 + 0x00)
#define ADC_CR2 (CHIP_ADC1 + 0x08)
#define ADC_DR (CHIP_ADC1 + 0x4C)

#define SR_FINISHED (1U << 1)
#define SR_STARTED (1U << 4)
#define CR2_START (1U << 30)

uint32_t chip_adc_read(struct chip *chip, uint32_t address)
{
    if (address == ADC_DR) {
        *chip_register(chip, ADC_SR) &= ~SR_FINISHED;
    }
    return *chip_register(chip, address);
}

void chip_adc_write(struct chip *chip, uint32_t address, uint32_t value)
{
    uint32_t *stored = chip_register(chip, address);
    if (address == ADC_SR) {
        *stored &= value; // flags can only be cleared
    } else if (address == ADC_CR2 && (value & CR2_START)) {
        *stored = value & ~CR2_START;
        *chip_register(chip, ADC_DR) = supply_read_adc(&chip->board->supply, chip->board->now);
        *chip_register(chip, ADC_SR) |= SR_STARTED | SR_FINISHED;
    } else if (address != ADC_DR) {
        *stored = value;
    }
}
