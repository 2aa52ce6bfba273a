// The 4 kB of backup SRAM.
#include "stm32_hal.h"

void backup_start(void)
{
    PWR->cr |= PWR_CR_DBP;
    (void)PWR->cr; // the unlocking takes effect only once the write has arrived
    PWR->csr |= PWR_CSR_BRE;
    while (!(PWR->csr & PWR_CSR_BRR)) {
    }
}

// Other registers lie beyond the end.
static void check_range(uint32_t offset, uint32_t count)
{
    if (offset > HAL_BACKUP_BYTES || count > HAL_BACKUP_BYTES - offset) {
        __builtin_trap();
    }
}

void hal_backup_read(uint32_t offset, uint8_t *bytes, uint32_t count)
{
    check_range(offset, count);
    for (uint32_t i = 0; i < count; i++) {
        bytes[i] = BACKUP_SRAM[offset + i];
    }
}

void hal_backup_write(uint32_t offset, const uint8_t *bytes, uint32_t count)
{
    check_range(offset, count);
    for (uint32_t i = 0; i < count; i++) {
        BACKUP_SRAM[offset + i] = bytes[i];
    }
}
