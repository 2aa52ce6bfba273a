// The STM32F405's address map, beyond flash and RAM.
#include "chip_parts.h"

#include <string.h>

#define BLOCK CHIP_BLOCK_BYTES

static const char *const no_registers[] = {NULL};
static const struct model reserved_model = {REGISTERS(no_registers)};

// The first match counts. Those that firmware polls come first.
static const struct part parts[] = {
    {"DWT", CHIP_DWT, 8, &chip_dwt_model, ALWAYS_CLOCKED, 0},
    {"GPIOA", 0x40020000, BLOCK, &chip_gpio_model, AHB1, 0},
    {"GPIOB", 0x40020400, BLOCK, &chip_gpio_model, AHB1, 1},
    {"GPIOC", 0x40020800, BLOCK, &chip_gpio_model, AHB1, 2},
    {"USART1", CHIP_USART1, BLOCK, &chip_usart_model, APB2, 4},
    {"SysTick", CHIP_SYSTICK, 16, &chip_systick_model, ALWAYS_CLOCKED, 0},
    {"IWDG", CHIP_IWDG, BLOCK, &chip_iwdg_model, ALWAYS_CLOCKED, 0},
    {"ADC1", CHIP_ADC1, 0x100, &chip_adc_model, APB2, 8},
    {"backup SRAM", CHIP_BACKUP_SRAM, BACKUP_RAM_BYTES, &chip_backup_sram_model, AHB1, 18},
    {"RCC", CHIP_RCC, BLOCK, &chip_rcc_model, ALWAYS_CLOCKED, 0},
    {"FLASH", CHIP_FLASH_INTERFACE, BLOCK, &chip_flash_model, ALWAYS_CLOCKED, 0},
    {"PWR", CHIP_PWR, BLOCK, &chip_pwr_model, APB1, 28},
    {"ADC", CHIP_ADC_COMMON, 0x100, &chip_adc_common_model, APB2, 8},
    {"DAC", CHIP_DAC, BLOCK, &chip_dac_model, APB1, 29},
    {"RTC_BKPxR", CHIP_RTC_BACKUP, 4 * BACKUP_RTC_WORDS, &chip_backup_registers_model,
     ALWAYS_CLOCKED, 0},
    {"RTC", CHIP_RTC, BLOCK, &chip_rtc_model, ALWAYS_CLOCKED, 0},
    {"EXTI", CHIP_EXTI, BLOCK, &chip_exti_model, ALWAYS_CLOCKED, 0},
    {"SYSCFG", CHIP_SYSCFG, BLOCK, &chip_syscfg_model, APB2, 14},
    {"CRC", CHIP_CRC, BLOCK, &chip_crc_model, AHB1, 12},
    {"RNG", CHIP_RNG, BLOCK, &chip_rng_model, AHB2, 6},
    {"TIM1", 0x40010000, BLOCK, &chip_timer_model, APB2, 0},
    {"TIM2", 0x40000000, BLOCK, &chip_timer_model, APB1, 0},
    {"TIM3", 0x40000400, BLOCK, &chip_timer_model, APB1, 1},
    {"TIM4", 0x40000800, BLOCK, &chip_timer_model, APB1, 2},
    {"TIM5", 0x40000C00, BLOCK, &chip_timer_model, APB1, 3},
    {"TIM6", 0x40001000, BLOCK, &chip_timer_model, APB1, 4},
    {"TIM7", 0x40001400, BLOCK, &chip_timer_model, APB1, 5},
    {"TIM8", 0x40010400, BLOCK, &chip_timer_model, APB2, 1},
    {"TIM9", 0x40014000, BLOCK, &chip_timer_model, APB2, 16},
    {"TIM10", 0x40014400, BLOCK, &chip_timer_model, APB2, 17},
    {"TIM11", 0x40014800, BLOCK, &chip_timer_model, APB2, 18},
    {"TIM12", 0x40001800, BLOCK, &chip_timer_model, APB1, 6},
    {"TIM13", 0x40001C00, BLOCK, &chip_timer_model, APB1, 7},
    {"TIM14", 0x40002000, BLOCK, &chip_timer_model, APB1, 8},
    {"device signature", 0x1FFF7800, 0x230, &chip_signature_model, ALWAYS_CLOCKED, 0},

    {"DEMCR", CHIP_DEMCR, 4, &chip_dwt_model, ALWAYS_CLOCKED, 0},
    {"DWT_LAR", 0xE0001FB0, 4, &chip_dwt_model, ALWAYS_CLOCKED, 0},
    {"MPU", 0xE000ED90, 0x2C, NULL, ALWAYS_CLOCKED, 0},
    {"system control", 0xE000E000, 0x1000, &chip_core_model, ALWAYS_CLOCKED, 0},
    {"ITM", CHIP_ITM, 0x1000, &chip_itm_model, ALWAYS_CLOCKED, 0},
    {"DBGMCU", CHIP_DBGMCU, 16, &chip_dbgmcu_model, ALWAYS_CLOCKED, 0},

    // Nothing on this board has a use for these.
    {"WWDG", 0x40002C00, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"I2S2ext", 0x40003400, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"SPI2", 0x40003800, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"SPI3", 0x40003C00, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"I2S3ext", 0x40004000, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"USART2", 0x40004400, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"USART3", 0x40004800, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"UART4", 0x40004C00, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"UART5", 0x40005000, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"I2C1", 0x40005400, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"I2C2", 0x40005800, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"I2C3", 0x40005C00, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"CAN1", 0x40006400, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"CAN2", 0x40006800, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"USART6", 0x40011400, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"ADC2", 0x40012100, 0x100, NULL, ALWAYS_CLOCKED, 0},
    {"ADC3", 0x40012200, 0x100, NULL, ALWAYS_CLOCKED, 0},
    {"SDIO", 0x40012C00, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"SPI1", 0x40013000, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"GPIOD", 0x40020C00, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"GPIOE", 0x40021000, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"GPIOF", 0x40021400, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"GPIOG", 0x40021800, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"GPIOH", 0x40021C00, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"GPIOI", 0x40022000, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"DMA1", 0x40026000, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"DMA2", 0x40026400, BLOCK, NULL, ALWAYS_CLOCKED, 0},
    {"USB OTG HS", 0x40040000, 0x40000, NULL, ALWAYS_CLOCKED, 0},
    {"USB OTG FS", 0x50000000, 0x40000, NULL, ALWAYS_CLOCKED, 0},
    {"FSMC", 0xA0000000, 0x1000, NULL, ALWAYS_CLOCKED, 0},
    {"system memory", 0x1FFF0000, 0x7800, NULL, ALWAYS_CLOCKED, 0},
    {"option bytes", 0x1FFFC000, 16, NULL, ALWAYS_CLOCKED, 0},
    {"DWT profiling", CHIP_DWT, 0x1000, NULL, ALWAYS_CLOCKED, 0},
    {"FPB", 0xE0002000, 0x1000, NULL, ALWAYS_CLOCKED, 0},
    {"TPIU", 0xE0040000, 0x1000, NULL, ALWAYS_CLOCKED, 0},
    {"ETM", 0xE0041000, 0x1000, NULL, ALWAYS_CLOCKED, 0},
    {"ROM table", 0xE00FF000, 0x1000, NULL, ALWAYS_CLOCKED, 0},

    {"reserved", 0x4001500C, 4, &chip_stray_model, ALWAYS_CLOCKED, 0},
    {"reserved", CHIP_PERIPHERALS, CHIP_PERIPHERAL_BYTES, &reserved_model, ALWAYS_CLOCKED, 0},
    {"reserved", CHIP_SYSTEM, CHIP_SYSTEM_BYTES, &reserved_model, ALWAYS_CLOCKED, 0},
};

const struct part *chip_part_at(uint32_t address)
{
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (address - parts[i].start < parts[i].size) {
            return &parts[i];
        }
    }
    return NULL;
}

static void reset_part(struct chip *chip, const struct part *part)
{
    if (part->model != NULL && part->model->reset != NULL) {
        part->model->reset(chip, part->start);
    }
}

void chip_parts_reset(struct chip *chip)
{
    chip_backup_check_kept(chip);
    memset(&chip->peripherals, 0, sizeof chip->peripherals);
    for (enum chip_event event = 0; event < EVENT_COUNT; event++) {
        chip->peripherals.due[event] = NEVER;
    }
    chip->peripherals.first_due = NEVER;
    // The others need a clock.
    reset_part(chip, chip_part_at(CHIP_RCC));
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].start != CHIP_RCC) {
            reset_part(chip, &parts[i]);
        }
    }
}

void chip_parts_reset_some(struct chip *chip, enum gate_register gate, uint32_t bits)
{
    for (const struct part *part = parts; part < parts + COUNT_OF(parts); part++) {
        if (part->gate != gate || !(bits >> part->gate_bit & 1)) {
            continue;
        }
        if (part->start - CHIP_PERIPHERALS < CHIP_PERIPHERAL_BYTES) {
            memset(chip_register(chip, part->start), 0, part->size);
        }
        reset_part(chip, part);
    }
    chip_timers_update(chip);
}
