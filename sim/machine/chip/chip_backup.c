// The backup SRAM and the real-time clock's backup registers, whose contents the board keeps.
// While the backup domain is locked, writes are lost.
#include "chip_state.h"

uint8_t chip_backup_read(struct chip *chip, uint32_t offset)
{
    return chip->board->backup.contents.bytes[offset];
}

void chip_backup_write(struct chip *chip, uint32_t offset, uint8_t byte)
{
    if (chip_pwr_unlocks_backup(chip)) {
        board_write_backup(chip->board, offset, byte);
    }
}

uint32_t chip_rtc_read(struct chip *chip, uint32_t address)
{
    return chip->board->backup.contents.rtc[(address - CHIP_RTC_BACKUP) / 4];
}

void chip_rtc_write(struct chip *chip, uint32_t address, uint32_t value)
{
    if (chip_pwr_unlocks_backup(chip)) {
        board_write_backup_register(chip->board, (address - CHIP_RTC_BACKUP) / 4, value);
    }
}
