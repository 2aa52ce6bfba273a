// The registers of the STM32F405 and its Cortex-M4 that this HAL uses, by their names in the
// reference manuals.
#pragma once

#include <stdint.h>

struct rcc {
    uint32_t cr, pllcfgr, cfgr, unused_0c[9];
    uint32_t ahb1enr, unused_34[3];
    uint32_t apb1enr, apb2enr, unused_48[11];
    uint32_t csr;
};
#define RCC ((volatile struct rcc *)0x40023800)
#define RCC_CR_HSEON (1U << 16)
#define RCC_CR_HSERDY (1U << 17)
#define RCC_CR_PLLON (1U << 24)
#define RCC_CR_PLLRDY (1U << 25)
#define RCC_PLLCFGR_RESERVED 0xF0BC8000U
#define RCC_PLLCFGR_N_SHIFT 6
#define RCC_PLLCFGR_HSE (1U << 22)
#define RCC_PLLCFGR_Q_SHIFT 24
#define RCC_CFGR_SW_HSI 0U
#define RCC_CFGR_SW_HSE 1U
#define RCC_CFGR_SW_PLL 2U
#define RCC_CFGR_SW_MASK 3U
#define RCC_CFGR_SWS_SHIFT 2
#define RCC_CFGR_HPRE_2 (8U << 4)
#define RCC_CFGR_PPRE1(log2_divider) ((3U + (log2_divider)) << 10)
#define RCC_CFGR_PPRE2(log2_divider) ((3U + (log2_divider)) << 13)
#define RCC_AHB1ENR_GPIO_A_TO_C 7U
#define RCC_AHB1ENR_BKPSRAM (1U << 18)
#define RCC_APB1ENR_PWR (1U << 28)
#define RCC_APB1ENR_DAC (1U << 29)
#define RCC_APB2ENR_USART1 (1U << 4)
#define RCC_APB2ENR_ADC1 (1U << 8)
#define RCC_CSR_RMVF (1U << 24)
#define RCC_CSR_BORRSTF (1U << 25)
#define RCC_CSR_SFTRSTF (1U << 28)
#define RCC_CSR_IWDGRSTF (1U << 29)

#define FLASH_ACR (*(volatile uint32_t *)0x40023C00)
#define FLASH_ACR_LATENCY 7U
#define FLASH_ACR_PREFETCH_AND_CACHES (7U << 8)

struct pwr {
    uint32_t cr, csr;
};
#define PWR ((volatile struct pwr *)0x40007000)
#define PWR_CR_DBP (1U << 8)
#define PWR_CSR_BRR (1U << 3)
#define PWR_CSR_BRE (1U << 9)

#define BACKUP_SRAM ((volatile uint8_t *)0x40024000)

struct iwdg {
    uint32_t kr, pr, rlr, sr;
};
#define IWDG ((volatile struct iwdg *)0x40003000)
#define IWDG_KR_UNLOCK 0x5555U
#define IWDG_KR_RELOAD 0xAAAAU
#define IWDG_KR_START 0xCCCCU

struct gpio {
    uint32_t moder, otyper, ospeedr, pupdr, idr, odr, bsrr, lckr, afrl, afrh;
};
#define GPIOA ((volatile struct gpio *)0x40020000)
#define GPIOB ((volatile struct gpio *)0x40020400)
#define GPIOC ((volatile struct gpio *)0x40020800)

struct adc {
    uint32_t sr, cr1, cr2, smpr1, smpr2, unused_14[8];
    uint32_t sqr3, unused_38[5];
    uint32_t dr;
};
#define ADC1 ((volatile struct adc *)0x40012000)
#define ADC_SR_EOC (1U << 1)
#define ADC_CR2_ADON (1U << 0)
#define ADC_CR2_SWSTART (1U << 30)
#define ADC_SMPR_144_CYCLES 6U
#define ADC_CCR (*(volatile uint32_t *)0x40012304)
#define ADC_CCR_ADCPRE_4 (1U << 16)

struct dac {
    uint32_t cr, swtrigr, dhr12r1;
};
#define DAC ((volatile struct dac *)0x40007400)
#define DAC_CR_EN1 (1U << 0)

struct usart {
    uint32_t sr, dr, brr, cr1;
};
#define USART1 ((volatile struct usart *)0x40011000)
#define USART_SR_TC (1U << 6)
#define USART_SR_TXE (1U << 7)
#define USART_CR1_TE (1U << 3)
#define USART_CR1_UE (1U << 13)

struct systick {
    uint32_t ctrl, load, val;
};
#define SYSTICK ((volatile struct systick *)0xE000E010)
#define SYSTICK_CTRL_ENABLE (1U << 0)
#define SYSTICK_CTRL_TICKINT (1U << 1)
#define SYSTICK_CTRL_CORE_CLOCK (1U << 2)

struct scb {
    uint32_t cpuid, icsr, vtor, aircr, scr, ccr, shpr[3], shcsr, cfsr;
};
#define SCB ((volatile struct scb *)0xE000ED00)
#define SCB_AIRCR_SYSTEM_RESET 0x05FA0004U
#define SCB_CCR_DIV_0_TRP (1U << 4)
#define SCB_CCR_STKALIGN (1U << 9)

#define CPACR (*(volatile uint32_t *)0xE000ED88)
#define CPACR_FPU_ON (0xFU << 20)

#define DEMCR (*(volatile uint32_t *)0xE000EDFC)
#define DEMCR_TRCENA (1U << 24)

struct dwt {
    uint32_t ctrl, cyccnt;
};
#define DWT ((volatile struct dwt *)0xE0001000)
#define DWT_CTRL_CYCCNTENA (1U << 0)

static inline void interrupts_off(void)
{
    __asm__ volatile("cpsid i" ::: "memory");
}

static inline void interrupts_on(void)
{
    __asm__ volatile("cpsie i" ::: "memory");
}

static inline void finish_writes(void)
{
    __asm__ volatile("dsb" ::: "memory");
}

static inline void flush_pipeline(void)
{
    __asm__ volatile("isb" ::: "memory");
}

static inline void wait_for_interrupt(void)
{
    __asm__ volatile("wfi" ::: "memory");
}
