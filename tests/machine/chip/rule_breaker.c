// A firmware that keeps every rule of the real hardware, most of them narrowly, and then shows
// "done". rule_images.py makes an image for each `breaks("...")` by writing that text into
// `choice`. Up to a slash it is the name of a rule, which that image alone breaks. The comment at
// the end of a line names the choices that are to be blamed on it.
#include "stm32_registers.h"

#include <stdbool.h>

#define TIM2_CR1 (*(volatile uint32_t *)0x40000000)
#define TIM2_SMCR (*(volatile uint32_t *)0x40000008)
#define RTC_WPR (*(volatile uint32_t *)0x40002824)
#define RTC_ISR (*(volatile uint32_t *)0x4000280C)
#define SPI1_CR1 (*(volatile uint32_t *)0x40013000)
#define RCC_AHB2ENR (*(volatile uint32_t *)0x40023834)
#define RCC_APB1LPENR (*(volatile uint32_t *)0x40023860)
#define RCC_BDCR (*(volatile uint32_t *)0x40023870)
#define FLASH_KEYR (*(volatile uint32_t *)0x40023C04)
#define FLASH_CR (*(volatile uint32_t *)0x40023C10)
#define RNG_CR (*(volatile uint32_t *)0x50060800)
#define RNG_DR (*(volatile uint32_t *)0x50060808)
#define SPARE_FLASH (*(volatile uint32_t *)0x080E0000)

#define LCD_RS (1U << 5)
#define LCD_E (1U << 6)
#define LCD_DATA_SHIFT 7

extern uint32_t stack_top[];
void start_from_reset(void);

static const char choice[32] = "(the choice)";
static uint32_t mhz;
static uint32_t apb2_mhz;

// This takes time, so it is asked before anything that is timed.
static bool breaks(const char *name)
{
    const char *chosen = choice;
    __asm__("" : "+r"(chosen)); // the compiler must not rely on the text that it sees
    for (uint32_t i = 0; chosen[i] == name[i]; i++) {
        if (name[i] == '\0') {
            return true;
        }
    }
    return false;
}

static void delay_ns(uint32_t nanoseconds)
{
    uint32_t start = DWT->cyccnt; // cycle-counter/trace cycle-counter/count
    while (DWT->cyccnt - start < nanoseconds / 100 * mhz / 10) {
    }
}

static void delay_us(uint32_t microseconds)
{
    delay_ns(1000 * microseconds);
}

// --- Clocks

static void start_cycle_counter(void)
{
    mhz = 16;
    DEMCR = breaks("cycle-counter/trace") ? 0 : DEMCR_TRCENA;
    DWT->ctrl = breaks("cycle-counter/count") ? 0 : DWT_CTRL_CYCCNTENA;
}

static void open_gates(void)
{
    RCC->ahb1enr = (breaks("clock-gate/port") ? 3 : 7) | RCC_AHB1ENR_BKPSRAM;
    RCC_AHB2ENR = 1U << 6;
    RCC->apb1enr = RCC_APB1ENR_PWR | (breaks("clock-gate/timer") ? 0 : 1);
    RCC->apb2enr = RCC_APB2ENR_USART1 | RCC_APB2ENR_ADC1;
    RCC_APB1LPENR = breaks("not-modelled/sleep") ? 0 : 1; // not-modelled/sleep
}

static uint32_t pll_setting(uint32_t core_mhz)
{
    uint32_t m = breaks("pll-input") ? 2 : 4;
    uint32_t p = breaks("pll-vco") ? 4 : 2;
    return RCC_PLLCFGR_HSE | 7U << RCC_PLLCFGR_Q_SHIFT | (p / 2 - 1) << 16 |
           core_mhz * p * m / 8 << RCC_PLLCFGR_N_SHIFT | m;
}

static void start_pll(uint32_t core_mhz)
{
    uint32_t on = breaks("clock-source/pll") ? 0 : RCC_CR_PLLON;
    bool waits = on != 0 && !breaks("pll-lock");
    RCC->cr |= breaks("clock-source/crystal") ? 0 : RCC_CR_HSEON;
    RCC->pllcfgr = pll_setting(core_mhz);
    RCC->cr |= on; // pll-input pll-vco clock-source/crystal
    while (waits && !(RCC->cr & RCC_CR_PLLRDY)) {
    }
}

static void set_clock(void)
{
    uint32_t core_mhz = breaks("core-clock") ? 242 : 168;
    core_mhz = breaks("overclock") ? 240 : core_mhz;
    uint32_t apb2_shift = breaks("apb2-clock") ? 0 : 1;
    uint32_t dividers = RCC_CFGR_PPRE1(breaks("apb1-clock") ? 1 : 2) | RCC_CFGR_PPRE2(apb2_shift);
    uint32_t fast = dividers | RCC_CFGR_SW_PLL;
    FLASH_ACR = breaks("wait-states/late") ? 4 : 5;
    if (!breaks("divider-delay")) {
        RCC->cfgr = dividers;
    }
    start_pll(core_mhz);
    // clang-format off
    RCC->cfgr = fast; // wait-states/late overclock core-clock clock-source/pll pll-lock apb1-clock apb2-clock divider-delay
    // clang-format on
    mhz = core_mhz;
    apb2_mhz = core_mhz >> apb2_shift;
    FLASH_ACR = breaks("wait-states/lowered") ? 4 : 5;   // wait-states/lowered
    RCC->pllcfgr += breaks("pll-change") ? 1U << 24 : 0; // pll-change
}

// --- The chip's other parts

static void measure_supply(void)
{
    uint32_t on = breaks("adc-off") ? 0 : ADC_CR2_ADON;
    uint32_t waking_ns = breaks("adc-waking") ? 2500 : 3000;
    uint32_t result_ns = breaks("adc-time") ? 14000 : 15000; // 156 cycles of 10.5 MHz
    GPIOA->moder |= breaks("adc-pin") ? 0 : 3U << 6;
    ADC_CCR = breaks("adc-clock") ? 0 : 3U << 16;
    ADC1->smpr2 = ADC_SMPR_144_CYCLES * 01111;
    ADC1->sqr3 = breaks("adc-channel") ? 2 : 3;
    ADC1->cr2 = on;
    delay_ns(waking_ns);
    ADC1->cr2 = on | ADC_CR2_SWSTART; // adc-off adc-waking adc-channel adc-pin adc-clock
    delay_ns(result_ns);
    (void)ADC1->dr; // adc-time
}

static void use_backup_domain(void)
{
    PWR->cr |= PWR_CR_DBP;
    PWR->csr = breaks("backup-regulator") ? 0 : PWR_CSR_BRE;
    RCC_BDCR = breaks("part-clock/rtc") ? 0x8100 : 0x8101;
    RTC_WPR = 0xCA;
    RTC_WPR = breaks("locked/rtc") ? 0 : 0x53;
    RTC_ISR = 1U << 7; // part-clock/rtc locked/rtc
    PWR->cr &= breaks("locked/backup") ? ~PWR_CR_DBP : UINT32_MAX;
    BACKUP_SRAM[0] = 1; // backup-regulator locked/backup
}

// It expires after 10 ms at 32 kHz, and after 6.8 ms at 47 kHz.
static void use_watchdog(void)
{
    IWDG->kr = breaks("locked/watchdog") ? 0 : IWDG_KR_UNLOCK;
    IWDG->rlr = 79; // locked/watchdog
    IWDG->kr = IWDG_KR_START;
    delay_us(breaks("watchdog") ? 6900 : 6700);
    IWDG->kr = IWDG_KR_UNLOCK;
    IWDG->rlr = 4095;
    IWDG->kr = IWDG_KR_RELOAD; // watchdog
}

static void use_serial_line(void)
{
    uint32_t bytes = breaks("usart-overrun") ? 3 : 2;
    bool waits = !breaks("baud-rate/changed");
    USART1->brr = (breaks("baud-rate/divisor") ? 16 : apb2_mhz) * 1000000 / 115200;
    USART1->cr1 = USART_CR1_UE | USART_CR1_TE;
    for (uint32_t i = 0; i < bytes; i++) {
        USART1->dr = '\n'; // usart-overrun baud-rate/divisor
    }
    while (waits && !(USART1->sr & USART_SR_TC)) {
    }
    RCC->cfgr |= RCC_CFGR_PPRE2(4); // baud-rate/changed
}

static void program_flash(void)
{
    FLASH_KEYR = 0x45670123;
    FLASH_KEYR = 0xCDEF89AB;
    FLASH_CR = breaks("flash-programming/width") ? 0x101 : 0x201;
    SPARE_FLASH &= 0xF0;                                           // flash-programming/width
    SPARE_FLASH = breaks("flash-programming/twice") ? 0x0F : 0x30; // flash-programming/twice
    FLASH_CR = 1U << 31;
    FLASH_CR = breaks("locked/flash") ? 1 : 1U << 31; // locked/flash
}

static void draw_number(void)
{
    RNG_CR = 1U << 2;
    (void)RNG_DR; // part-clock/rng
}

static void use_others(void)
{
    TIM2_CR1 = 1;                                       // clock-gate/timer
    TIM2_SMCR = breaks("not-modelled/feature") ? 7 : 0; // not-modelled/feature
    if (breaks("not-modelled/part")) {
        (void)SPI1_CR1; // not-modelled/part
    }
    if (breaks("reserved-address")) {
        *(volatile uint32_t *)0x40020040 = 1; // reserved-address
    }
    if (breaks("stray-write")) {
        *(volatile uint32_t *)0x4001500C = 1; // stray-write
    }
}

// --- The keypad and the display

static void scan_keys(void)
{
    uint32_t rising_us = breaks("key-settling/up") ? 19 : 20;
    uint32_t falling_us = breaks("key-settling/down") ? 19 : 20;
    GPIOC->pupdr = 0x15400; // clock-gate/port
    GPIOC->moder = 1;
    GPIOC->moder = 0;
    delay_us(rising_us);
    (void)GPIOC->idr; // key-settling/up
    GPIOC->pupdr = 0x2A800;
    GPIOC->odr = 1;
    GPIOC->moder = 1;
    GPIOC->moder = 0;
    delay_us(falling_us);
    (void)GPIOC->idr; // key-settling/down
}

static void send(uint32_t select, uint32_t byte, uint32_t wait_us)
{
    uint32_t pulse_ns = breaks("lcd-pulse") ? 200 : 500;
    GPIOB->odr = select | byte << LCD_DATA_SHIFT;
    GPIOB->bsrr = LCD_E;
    delay_ns(pulse_ns);
    GPIOB->bsrr = LCD_E << 16; // lcd-pulse lcd-power-on lcd-bus-width lcd-busy/byte lcd-busy/clear
    delay_us(wait_us);
}

static void start_display(void)
{
    GPIOB->moder |= 0x15555400;
    send(0, 0x38, 6000);
    send(0, 0x38, 150);
    send(0, breaks("lcd-bus-width") ? 0x28 : 0x38, 53);
    send(0, 0x0C, breaks("lcd-busy/byte") ? 45 : 53);
    send(0, 0x01, breaks("lcd-busy/clear") ? 2100 : 2160);
    send(0, 0x06, 53);
}

void start_from_reset(void)
{
    start_cycle_counter();
    open_gates();
    if (breaks("part-clock/rng")) {
        draw_number();
    }
    delay_us(breaks("lcd-power-on") ? 13000 : 15200);
    set_clock();
    start_display();
    measure_supply();
    use_backup_domain();
    use_watchdog();
    use_serial_line();
    program_flash();
    if (RCC->cr & RCC_CR_PLLON) {
        draw_number();
    }
    use_others();
    scan_keys();
    for (const char *text = "done"; *text != '\0'; text++) {
        send(LCD_RS, (uint8_t)*text, 53);
    }
    for (;;) {
        wait_for_interrupt();
    }
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void);
} vectors = {stack_top, start_from_reset};
