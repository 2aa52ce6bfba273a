// The backup domain, and its SRAM and registers, whose contents the board keeps. While the domain
// is locked, writes to these are lost.
#include "chip_parts.h"

// ST's own example fills the SRAM first and switches the regulator on afterwards.
#define REGULATOR_GRACE (20 * MILLISECOND)

void chip_backup_follow_loss(struct chip *chip)
{
    uint32_t losses = chip->board->backup.losses;
    struct backup_domain *domain = &chip->state.backup;
    if (domain->losses != losses) {
        domain->losses = losses;
        domain->bdcr = 0;
        chip_rtc_clear(chip);
    }
}

// The SRAM is no part of this reset.
void chip_backup_clear_domain(struct chip *chip)
{
    chip_rtc_clear(chip);
    for (uint32_t i = 0; i < BACKUP_RTC_WORDS; i++) {
        board_write_backup_register(chip->board, i, 0);
    }
}

// --- The SRAM

static void note_use(struct chip *chip, uint32_t address)
{
    (void)address;
    struct peripherals *peripherals = &chip->peripherals;
    if (!chip->state.backup.regulator_on && peripherals->unkept_backup.address == 0) {
        peripherals->unkept_backup = chip->access;
        chip_plan(chip, EVENT_BACKUP_UNKEPT, chip->board->now + REGULATOR_GRACE);
        cpu_yield(chip->cpu);
    }
}

void chip_backup_check_kept(struct chip *chip)
{
    struct access *access = &chip->peripherals.unkept_backup;
    if (access->address != 0 && !chip->state.backup.regulator_on) {
        chip_warn_of(chip, (struct breach){RULE_BACKUP_REGULATOR, 0, *access},
                     "The backup SRAM is used, but its regulator is off (BRE in PWR_CSR)");
    }
    access->address = 0;
    chip_plan(chip, EVENT_BACKUP_UNKEPT, NEVER);
}

void chip_backup_write(struct chip *chip, uint32_t offset, uint8_t byte)
{
    note_use(chip, CHIP_BACKUP_SRAM + offset);
    if (chip_backup_check_unlocked(chip)) {
        board_write_backup(chip->board, offset, byte);
    }
}

const struct model chip_backup_sram_model = {.after_read = note_use};

// --- The registers

static uint32_t read_register(struct chip *chip, uint32_t address)
{
    return chip->board->backup.contents.rtc[(address - CHIP_RTC_BACKUP) / 4];
}

static void write_register(struct chip *chip, uint32_t address, uint32_t value)
{
    if (chip_backup_check_unlocked(chip)) {
        board_write_backup_register(chip->board, (address - CHIP_RTC_BACKUP) / 4, value);
    }
}

const struct model chip_backup_registers_model = {.read = read_register, .write = write_register};
