// The 4 kB of backup SRAM. It is locked between writes, so that a program gone astray cannot spoil
// it.
#include "stm32_hal.h"

static void unlock(void)
{
    PWR->cr |= PWR_CR_DBP;
    (void)PWR->cr; // the unlocking takes effect only once the write has arrived
}

static void lock(void)
{
    finish_writes(); // the SRAM is on another bus than the lock
    PWR->cr &= ~PWR_CR_DBP;
}

void backup_start(void)
{
    unlock();
    PWR->csr |= PWR_CSR_BRE;
    while (!(PWR->csr & PWR_CSR_BRR)) {
    }
    lock();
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
    unlock();
    for (uint32_t i = 0; i < count; i++) {
        BACKUP_SRAM[offset + i] = bytes[i];
    }
    lock();
}
