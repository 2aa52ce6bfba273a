// The instrumentation trace unit, as a debug probe leaves it: switched on, with stimulus port 0
// enabled. That is so whether or not anyone listens, so that listening changes nothing.
#include "chip_parts.h"

#define ITM_TER (CHIP_ITM + 0xE00)
#define ITM_TCR (CHIP_ITM + 0xE80)
#define STIMULUS_BYTES 0x80U

static uint32_t read_register(struct chip *chip, uint32_t address)
{
    (void)chip;
    bool has_room = address - CHIP_ITM < STIMULUS_BYTES;
    return has_room || address == ITM_TER || address == ITM_TCR;
}

static void write_register(struct chip *chip, uint32_t address, uint32_t value)
{
    uint32_t size = chip->access.size;
    for (uint32_t i = 0; i < size && address == CHIP_ITM && chip->probes.itm_byte != NULL; i++) {
        chip->probes.itm_byte(chip->probes.context, (uint8_t)(value >> 8 * i));
    }
}

const struct model chip_itm_model = {.read = read_register, .write = write_register};
