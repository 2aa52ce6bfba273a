// Power control. Both regulators are ready at once.
#include "chip_state.h"

#define PWR_CR (CHIP_PWR + 0)
#define PWR_CSR (CHIP_PWR + 4)

#define CR_UNLOCK_BACKUP (1U << 8)
#define CSR_BACKUP_REGULATOR_READY (1U << 3)
#define CSR_BACKUP_REGULATOR_ON (1U << 9)
#define CSR_VOLTAGE_READY (1U << 14)

uint32_t chip_pwr_read(struct chip *chip, uint32_t address)
{
    uint32_t value = *chip_register(chip, address);
    if (address != PWR_CSR) {
        return value;
    }
    uint32_t ready = value & CSR_BACKUP_REGULATOR_ON ? CSR_BACKUP_REGULATOR_READY : 0;
    return (value & ~CSR_BACKUP_REGULATOR_READY) | ready | CSR_VOLTAGE_READY;
}

bool chip_pwr_unlocks_backup(struct chip *chip)
{
    return (*chip_register(chip, PWR_CR) & CR_UNLOCK_BACKUP) != 0;
}
