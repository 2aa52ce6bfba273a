// Power control. Both regulators are ready at once.
#include "chip_parts.h"

#define PWR_CR (CHIP_PWR + 0)
#define PWR_CSR (CHIP_PWR + 4)

#define CR_CLEAR_FLAGS 0xCU
#define CR_UNLOCK_BACKUP (1U << 8)
#define CR_FULL_VOLTAGE (1U << 14)
#define CSR_BACKUP_REGULATOR_READY (1U << 3)
#define CSR_BACKUP_REGULATOR_ON (1U << 9)
#define CSR_VOLTAGE_READY (1U << 14)

#define LOW_VOLTAGE_MHZ 144U
#define HIGHEST_KNOWN_HZ 240000000U // that this board has been run at

bool chip_backup_check_unlocked(struct chip *chip)
{
    bool unlocked = (*chip_register(chip, PWR_CR) & CR_UNLOCK_BACKUP) != 0;
    if (!unlocked) {
        chip_warn_of(chip, (struct breach){RULE_LOCKED, CHIP_PWR, chip->access},
                     "The backup domain is written while DBP in PWR_CR is 0");
    }
    return unlocked;
}

void chip_pwr_check_core_clock(struct chip *chip)
{
    uint32_t hz = chip->peripherals.clocks.core_hz;
    uint32_t rated_mhz =
        *chip_register(chip, PWR_CR) & CR_FULL_VOLTAGE ? BOARD_RATED_MHZ : LOW_VOLTAGE_MHZ;
    if (in_mhz(hz) > rated_mhz) {
        chip_warn(chip, hz > HIGHEST_KNOWN_HZ ? RULE_CORE_CLOCK : RULE_OVERCLOCK,
                  "The core runs at %g MHz, above the %u MHz that it is rated for%s", in_mhz(hz),
                  rated_mhz, rated_mhz == LOW_VOLTAGE_MHZ ? " while VOS in PWR_CR is 0" : "");
    }
}

static void reset(struct chip *chip, uint32_t start)
{
    (void)start;
    *chip_register(chip, PWR_CR) = CR_FULL_VOLTAGE;
    *chip_register(chip, PWR_CSR) = CSR_VOLTAGE_READY;
}

static void write_csr(struct chip *chip, uint32_t value)
{
    uint32_t *csr = chip_register(chip, PWR_CSR);
    bool on = (value & CSR_BACKUP_REGULATOR_ON) != 0;
    if ((*csr ^ value) & CSR_BACKUP_REGULATOR_ON) {
        chip_backup_check_unlocked(chip);
        chip->state.backup.regulator_on = on;
    }
    *csr = CSR_VOLTAGE_READY | (on ? CSR_BACKUP_REGULATOR_ON | CSR_BACKUP_REGULATOR_READY : 0);
}

static void write_register(struct chip *chip, uint32_t address, uint32_t value)
{
    if (address == PWR_CR) {
        *chip_register(chip, PWR_CR) = value & ~CR_CLEAR_FLAGS;
        chip_pwr_check_core_clock(chip);
    } else if (address == PWR_CSR) {
        write_csr(chip, value);
    }
}

static const char *const names[] = {"CR", "CSR"};

static const struct omission omissions[] = {
    {0, 1U << 1, "standby mode"},
    {0, 1U << 4, "voltage detector"},
    {4, 1U << 8, "wake-up pin"},
    {0},
};

const struct model chip_pwr_model = {REGISTERS(names), .reset = reset, .write = write_register,
                                     .omissions = omissions};
