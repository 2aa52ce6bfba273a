// The instrumentation trace unit, as a debug probe leaves it: switched on, with stimulus port 0
// enabled. That is so whether or not anyone listens, so that listening changes nothing.
#include "chip_state.h"

#define ITM_TER (CHIP_ITM + 0xE00)
#define ITM_TCR (CHIP_ITM + 0xE80)
#define STIMULUS_BYTES 0x80U

uint32_t chip_itm_read(struct chip *chip, uint32_t address)
{
    (void)chip;
    bool has_room = address - CHIP_ITM < STIMULUS_BYTES;
    return has_room || address == ITM_TER || address == ITM_TCR;
}

void chip_itm_write(struct chip *chip, uint32_t address, uint32_t size, uint32_t value)
{
    for (uint32_t i = 0; i < size && address == CHIP_ITM && chip->probes.itm_byte != NULL; i++) {
        chip->probes.itm_byte(chip->probes.context, (uint8_t)(value >> 8 * i));
    }
}
