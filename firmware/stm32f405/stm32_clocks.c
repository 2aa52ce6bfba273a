// The clock tree. Without a crystal the internal oscillator, halved, takes its place.
#include "stm32_hal.h"

#define INTERNAL_MHZ 16U
#define CRYSTAL_MHZ 8U
#define CRYSTAL_PATIENCE_MS 50U // it needs about 2
#define RATED_MHZ 168U
#define MHZ_PER_WAIT_STATE 30U
#define DIVIDER_DELAY_US 3U // new bus dividers take up to 16 cycles, here of 8 MHz

// With 2 MHz going in and P at 2, N is the clock in MHz. Q keeps the unused USB clock in range.
#define PLL_INPUT_MHZ 2U
#define PLL_Q 10U

static bool has_crystal;

bool clocks_have_crystal(void)
{
    return has_crystal;
}

void clocks_start(void)
{
    timing_start(INTERNAL_MHZ);
    serial_follow_clock(INTERNAL_MHZ);
    RCC->cr |= RCC_CR_HSEON;
    while (!has_crystal && hal_millis() < CRYSTAL_PATIENCE_MS) {
        has_crystal = (RCC->cr & RCC_CR_HSERDY) != 0;
    }
    if (!has_crystal) {
        RCC->cr &= ~RCC_CR_HSEON;
    }
}

static void select_source(uint32_t source, uint32_t dividers)
{
    RCC->cfgr = dividers | source;
    while ((RCC->cfgr >> RCC_CFGR_SWS_SHIFT & RCC_CFGR_SW_MASK) != source) {
    }
}

// More wait states would eat half of what overclocking gains. So the flash is overclocked too, and
// the core checks that it still reads correctly.
static void set_wait_states(uint32_t mhz)
{
    uint32_t wait_states = ((mhz < RATED_MHZ ? mhz : RATED_MHZ) - 1) / MHZ_PER_WAIT_STATE;
    FLASH_ACR = FLASH_ACR_PREFETCH_AND_CACHES | wait_states;
    while ((FLASH_ACR & FLASH_ACR_LATENCY) != wait_states) {
    }
}

static uint32_t slow_source(void)
{
    return has_crystal ? RCC_CFGR_SW_HSE : RCC_CFGR_SW_HSI;
}

static void leave_pll(void)
{
    // The buses keep their dividers until the fast clock is gone.
    select_source(slow_source(), RCC->cfgr & ~RCC_CFGR_SW_MASK);
    RCC->cfgr = slow_source() | (has_crystal ? 0 : RCC_CFGR_HPRE_2);
    timing_follow_clock(CRYSTAL_MHZ);
    serial_follow_clock(CRYSTAL_MHZ);
    set_wait_states(CRYSTAL_MHZ);
    RCC->cr &= ~RCC_CR_PLLON;
    while (RCC->cr & RCC_CR_PLLRDY) {
    }
}

static void enter_pll(uint32_t mhz)
{
    uint32_t input =
        has_crystal ? RCC_PLLCFGR_HSE | CRYSTAL_MHZ / PLL_INPUT_MHZ : INTERNAL_MHZ / PLL_INPUT_MHZ;
    RCC->pllcfgr = (RCC->pllcfgr & RCC_PLLCFGR_RESERVED) | input | mhz << RCC_PLLCFGR_N_SHIFT |
                   PLL_Q << RCC_PLLCFGR_Q_SHIFT;
    RCC->cr |= RCC_CR_PLLON;
    while (!(RCC->cr & RCC_CR_PLLRDY)) {
    }
    set_wait_states(mhz);

    // The two buses stay within 42 and 84 MHz even when the core is overclocked.
    uint32_t apb2_shift = mhz > RATED_MHZ ? 2 : 1;
    uint32_t dividers = RCC_CFGR_PPRE1(apb2_shift + 1) | RCC_CFGR_PPRE2(apb2_shift);
    RCC->cfgr |= dividers;
    hal_delay_us(DIVIDER_DELAY_US);
    select_source(RCC_CFGR_SW_PLL, dividers);
    timing_follow_clock(mhz);
    serial_follow_clock(mhz >> apb2_shift);
}

// The PLL can be set only while it is off, so every change goes by way of 8 MHz.
void hal_set_cpu_mhz(uint32_t mhz)
{
    leave_pll();
    if (mhz != CRYSTAL_MHZ) {
        enter_pll(mhz);
    }
}
