// Flash and RAM, and the board's faults in them. Each fault sits where a self-test finds it but
// firmware is least likely to stumble over it: in the image's checksum, and in the SRAM's last
// word.
#include "chip_parts.h"

#include "cpu_access.h"
#include "flash_image.h"

#define FAULTY_FLASH_BYTE (FLASH_IMAGE_BYTES - 1)
#define FAULTY_SRAM_BYTE (CHIP_SRAM_BYTES - 4)
#define FAULTY_BIT 0x08U

// The faulty word is left out of the map, so that its accesses come by way of the bus.
void chip_map_ram(struct chip *chip)
{
    struct chip_state *state = &chip->state;
    cpu_map(chip->cpu, CHIP_CCM, state->ccm, CHIP_CCM_BYTES, CPU_MEMORY_DATA);
    cpu_map(chip->cpu, CHIP_SRAM, state->sram,
            state->ram_faulty ? FAULTY_SRAM_BYTE : CHIP_SRAM_BYTES, CPU_MEMORY_RAM);
}

void chip_map_flash(struct chip *chip)
{
    cpu_map(chip->cpu, 0, chip->flash, CHIP_FLASH_BYTES, CPU_MEMORY_ROM);
    cpu_map(chip->cpu, CHIP_FLASH, chip->flash, CHIP_FLASH_BYTES, CPU_MEMORY_CODE);
}

void chip_flash_has_changed(struct chip *chip, uint32_t offset, uint32_t size)
{
    chip_forget_flash_copy(chip);
    cpu_invalidate(chip->cpu, CHIP_FLASH + offset, size);
}

void chip_put_flash(struct chip *chip, uint32_t offset, uint32_t size, uint32_t value)
{
    cpu_put_bytes(&chip->flash[offset], size, value);
    chip_flash_has_changed(chip, offset, size);
}

void chip_follow_memory_faults(struct chip *chip)
{
    if (chip->state.flash_faulty != board_flash_is_faulty(chip->board)) {
        chip->state.flash_faulty = !chip->state.flash_faulty;
        chip->flash[FAULTY_FLASH_BYTE] ^= FAULTY_BIT;
        chip_flash_has_changed(chip, FAULTY_FLASH_BYTE, 1);
    }
    if (chip->state.ram_faulty != chip->board->faults[FAULT_RAM]) {
        chip->state.ram_faulty = !chip->state.ram_faulty;
        chip_map_ram(chip);
    }
}

uint8_t chip_faulty_sram_read(struct chip *chip, uint32_t offset)
{
    return (uint8_t)(chip->state.sram[offset] & ~(offset == FAULTY_SRAM_BYTE ? FAULTY_BIT : 0));
}
