// The interrupt controller and the system control block, which are the CPU's own.
#include "chip_parts.h"

#include "cpu_system_control.h"

static uint32_t read_register(struct chip *chip, uint32_t address)
{
    return cpu_system_read(chip->cpu, address);
}

static void write_register(struct chip *chip, uint32_t address, uint32_t value)
{
    cpu_system_write(chip->cpu, address, value);
}

const struct model chip_core_model = {.read = read_register, .write = write_register};
