// What the factory wrote into the chip. Every simulated chip is the same one, so that whatever a
// firmware derives from its ID stays good from run to run.
#include "chip_parts.h"

#define STM32F405_REVISION_Y 0x10076413U

static const struct {
    uint32_t address, value;
} signature[] = {
    {0x1FFF7A10, 0x00430054},           // the unique ID: the place on the wafer
    {0x1FFF7A14, 0x38544301},           // the wafer and the lot
    {0x1FFF7A18, 0x4D533030},           // more of the lot
    {0x1FFF7A20, 1024U << 16 | 0xFFFF}, // the flash's size in kB
    {0x1FFF7A28, 1502U << 16 | 0xFFFF}, // the ADC's reading of the internal reference
    {0x1FFF7A2C, 1207U << 16 | 959},    // and of the temperature sensor at 110 and 30 °C
};

// The rest, the one-time programmable bytes among it, is blank.
static uint32_t read_signature(struct chip *chip, uint32_t address)
{
    (void)chip;
    for (size_t i = 0; i < COUNT_OF(signature); i++) {
        if (signature[i].address == address) {
            return signature[i].value;
        }
    }
    return UINT32_MAX;
}

static void write_signature(struct chip *chip, uint32_t address, uint32_t value)
{
    (void)value;
    chip_warn_of(chip, (struct breach){RULE_UNMODELLED, chip_part_at(address)->start, chip->access},
                 "Writing the one-time programmable memory is not modelled");
}

const struct model chip_signature_model = {.read = read_signature, .write = write_signature};

// Its settings concern only a halted core, and here all time stands still then.
static uint32_t read_dbgmcu(struct chip *chip, uint32_t address)
{
    return address == CHIP_DBGMCU ? STM32F405_REVISION_Y
                                  : chip->peripherals.dbgmcu[(address - CHIP_DBGMCU) / 4];
}

static void write_dbgmcu(struct chip *chip, uint32_t address, uint32_t value)
{
    chip->peripherals.dbgmcu[(address - CHIP_DBGMCU) / 4] = value;
}

static const char *const names[] = {"IDCODE", "CR", "APB1_FZ", "APB2_FZ"};

const struct model chip_dbgmcu_model = {REGISTERS(names), .read = read_dbgmcu,
                                        .write = write_dbgmcu};
