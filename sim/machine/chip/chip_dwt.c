// The debug unit's cycle counter. It runs whatever its enable bits say, and in sleep too.
#include "chip_state.h"

#define DWT_CYCCNT (CHIP_DWT + 4)

static uint32_t cycles(const struct chip *chip)
{
    return (uint32_t)(chip_tick(chip) / TICKS_PER_CYCLE);
}

static uint32_t *enable_register(struct chip *chip, uint32_t address)
{
    return address == CHIP_DEMCR ? &chip->peripherals.demcr : &chip->peripherals.dwt_control;
}

uint32_t chip_dwt_read(struct chip *chip, uint32_t address)
{
    if (address == DWT_CYCCNT) {
        return cycles(chip) + chip->peripherals.dwt_offset;
    }
    return *enable_register(chip, address);
}

void chip_dwt_write(struct chip *chip, uint32_t address, uint32_t value)
{
    if (address == DWT_CYCCNT) {
        chip->peripherals.dwt_offset = value - cycles(chip);
    } else {
        *enable_register(chip, address) = value;
    }
}
