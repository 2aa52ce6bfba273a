// Resets and their causes, the watchdog, and processor faults.
//
// A fault may strike with the stack, the clocks or a handler in any state. So the fault handler
// only leaves a note and resets, and the core hears of it on a chip that has just started.
#include "stm32_hal.h"

#define WATCHDOG_KHZ 32U
#define WATCHDOG_LEAST_DIVIDER 4U
#define WATCHDOG_MOST_PRESCALER 6U
#define WATCHDOG_MOST_COUNTS 4096U

#define FAULT_MARK 0xFA017ED5U
#define FRAME_WORDS 8
#define FRAME_PC 6

static enum hal_reset_cause reset_cause;

static struct {
    uint32_t mark, address, code;
} fault_note __attribute__((section(".noinit")));

// Every reset also sets the pin's flag, so that one is the last resort.
void resets_start(void)
{
    uint32_t flags = RCC->csr;
    RCC->csr |= RCC_CSR_RMVF;
    if (flags & RCC_CSR_BORRSTF) {
        reset_cause = HAL_RESET_POWER_ON;
    } else if (flags & RCC_CSR_IWDGRSTF) {
        reset_cause = HAL_RESET_WATCHDOG;
    } else {
        reset_cause = flags & RCC_CSR_SFTRSTF ? HAL_RESET_SOFTWARE : HAL_RESET_PIN;
    }
}

enum hal_reset_cause hal_reset_cause(void)
{
    return reset_cause;
}

_Noreturn void hal_reset(void)
{
    finish_writes();
    SCB->aircr = SCB_AIRCR_SYSTEM_RESET;
    for (;;) {
        finish_writes();
    }
}

// --- The watchdog

void hal_watchdog_start(uint32_t period_ms)
{
    uint32_t prescaler = 0;
    uint32_t counts = period_ms * WATCHDOG_KHZ / WATCHDOG_LEAST_DIVIDER;
    for (; counts > WATCHDOG_MOST_COUNTS && prescaler < WATCHDOG_MOST_PRESCALER; prescaler++) {
        counts /= 2;
    }
    IWDG->kr = IWDG_KR_START;
    IWDG->kr = IWDG_KR_UNLOCK;
    IWDG->pr = prescaler;
    IWDG->rlr = (counts < WATCHDOG_MOST_COUNTS ? counts : WATCHDOG_MOST_COUNTS) - 1;
    while (IWDG->sr != 0) {
    }
    hal_watchdog_kick();
}

void hal_watchdog_kick(void)
{
    IWDG->kr = IWDG_KR_RELOAD;
}

// --- Faults

// After a stack overflow there is no frame to read, and the address is given as 0.
__attribute__((used)) static _Noreturn void note_fault(const uint32_t *frame)
{
    bool has_frame = frame >= ccm_start && frame + FRAME_WORDS <= stack_top;
    fault_note.address = has_frame ? frame[FRAME_PC] : 0;
    fault_note.code = SCB->cfsr;
    fault_note.mark = FAULT_MARK;
    hal_reset();
}

// The new stack is in the core's part of the bank, which is given up anyway.
__attribute__((naked)) void resets_handle_fault(void)
{
    __asm__("mov r0, sp\n"
            "ldr r1, =ccm_end\n"
            "mov sp, r1\n"
            "b note_fault\n");
}

bool resets_take_fault(uint32_t *address, uint32_t *code)
{
    bool faulted = reset_cause == HAL_RESET_SOFTWARE && fault_note.mark == FAULT_MARK;
    fault_note.mark = 0;
    *address = fault_note.address;
    *code = fault_note.code;
    return faulted;
}
