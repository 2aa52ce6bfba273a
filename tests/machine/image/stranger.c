// A firmware that shares no code with ours, and uses the chip in the ways that the original does:
// SysTick on an eighth of the clock, a keypad scanned from both sides, settings in the RTC's
// registers, a fault handler that goes on to use the LCD, a restart by watchdog, no serial line.
//
//     boots 00000001      counted in an RTC register
//     reset 0E000000      the flags
//     key   0000002A      the pins of the last key
//     fault ...           the status register
//
// A1 divides by zero, B2 reads from nowhere, C3 runs an FPU instruction, D4 restarts.
#include "stm32_registers.h"

#include <stdbool.h>

#define BOOTS (*(volatile uint32_t *)0x40002850)
#define ROWS 0x00FU
#define COLUMNS 0x1E0U
#define ROW_FIELDS 0x00055U
#define COLUMN_FIELDS 0x15400U

extern uint32_t stack_top[];
void start_from_reset(void);

static volatile uint32_t mhz;
static volatile uint32_t key_pins;

static void delay_us(uint32_t microseconds)
{
    DWT->cyccnt = 0;
    while (DWT->cyccnt < microseconds * mhz) {
    }
}

static void set_clock(uint32_t new_mhz)
{
    RCC->cfgr = RCC_CFGR_SW_HSE;
    RCC->cr &= ~RCC_CR_PLLON;
    while (RCC->cr & RCC_CR_PLLRDY) {
    }
    RCC->pllcfgr = RCC_PLLCFGR_HSE | (new_mhz < 50 ? 3 << 16 | 8 * new_mhz << 6 : new_mhz << 7) | 8;
    RCC->cr |= RCC_CR_PLLON;
    RCC->cfgr = RCC_CFGR_SW_PLL;
    while ((RCC->cfgr >> RCC_CFGR_SWS_SHIFT & RCC_CFGR_SW_MASK) != RCC_CFGR_SW_PLL) {
    }
    mhz = new_mhz;
    SYSTICK->load = new_mhz * 125 - 1;
    SYSTICK->ctrl = SYSTICK_CTRL_ENABLE | SYSTICK_CTRL_TICKINT;
}

static void send(bool is_data, uint32_t byte, uint32_t wait_us)
{
    GPIOB->bsrr = 0x7FE0U << 16 | byte << 7 | 1 << 6 | (uint32_t)is_data << 5;
    delay_us(2);
    GPIOB->bsrr = 1 << (16 + 6);
    delay_us(wait_us);
}

static void show(uint32_t address, const char *label, uint32_t number)
{
    send(false, 0x80 | address, 80);
    for (; *label != '\0'; label++) {
        send(true, (uint8_t)*label, 80);
    }
    for (int shift = 28; shift >= 0; shift -= 4) {
        send(true, (uint8_t) "0123456789ABCDEF"[number >> shift & 0xF], 80);
    }
}

static uint32_t low_pins(uint32_t driven_fields, uint32_t sensed_fields, uint32_t sensed)
{
    GPIOC->moder = driven_fields;
    GPIOC->pupdr = sensed_fields;
    return ~GPIOC->idr & sensed;
}

static void scan_keys(void)
{
    uint32_t columns = low_pins(ROW_FIELDS, COLUMN_FIELDS, COLUMNS);
    key_pins = columns != 0 ? columns | low_pins(COLUMN_FIELDS, ROW_FIELDS, ROWS) : 0;
}

static void show_fault(void)
{
    show(0x54, "fault ", SCB->cfsr);
    for (;;) {
        wait_for_interrupt();
    }
}

static void act(uint32_t pins)
{
    if (pins == 0x021) {
        BOOTS /= GPIOC->odr;
    } else if (pins == 0x041) {
        BOOTS = *(volatile uint32_t *)0x30000000;
    } else if (pins == 0x081) {
        __asm__ volatile(".inst.w 0xEE300B01");
    } else if (pins == 0x101) {
        IWDG->kr = IWDG_KR_START;
    }
}

void start_from_reset(void)
{
    *(volatile uint32_t *)0x4001500C = 0;
    SCB->ccr = SCB_CCR_STKALIGN | SCB_CCR_DIV_0_TRP;
    PWR->cr |= PWR_CR_DBP;
    GPIOB->moder |= 0x15555400;
    RCC->cr |= RCC_CR_HSEON;
    key_pins = 0;
    set_clock(42);
    delay_us(20000);
    send(false, 0x38, 6000);
    send(false, 0x0C, 80);
    send(false, 0x01, 3000);
    show(0x00, "boots ", ++BOOTS);
    show(0x40, "reset ", RCC->csr);
    RCC->csr |= RCC_CSR_RMVF;
    for (uint32_t shown = 0;;) {
        set_clock(18);
        while (key_pins == 0 || key_pins == shown) {
            wait_for_interrupt();
        }
        shown = key_pins;
        set_clock(216);
        show(0x14, "key   ", shown);
        act(shown);
    }
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*handlers[15])(void);
} vectors = {stack_top, {start_from_reset, [2] = show_fault, [14] = scan_keys}};
