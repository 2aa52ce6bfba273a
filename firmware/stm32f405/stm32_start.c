// The vector table, and the way from reset to the core.
#include "stm32_hal.h"

#include <stddef.h>

#define ROOM_FOR_CORE(name) __attribute__((section(name), aligned(8)))

static uint8_t core_sram[HAL_SRAM_BYTES] ROOM_FOR_CORE(".core_sram");
static uint8_t core_ccm[HAL_CCM_BYTES] ROOM_FOR_CORE(".core_ccm");

// No interrupt of the chip's is ever enabled, so the table ends with SysTick.
__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void);
    void (*faults[5])(void); // NMI, hard, memory, bus and usage
    void (*reserved[4])(void);
    void (*unused[4])(void); // SVCall to PendSV
    void (*systick)(void);
} vectors = {
    .stack = stack_top,
    .reset = start_from_reset,
    .faults = {resets_handle_fault, resets_handle_fault, resets_handle_fault, resets_handle_fault,
               resets_handle_fault},
    .unused = {resets_handle_fault, resets_handle_fault, NULL, resets_handle_fault},
    .systick = timing_count_millisecond,
};

static void enable_peripherals(void)
{
    RCC->ahb1enr |= RCC_AHB1ENR_GPIO_A_TO_C | RCC_AHB1ENR_BKPSRAM;
    RCC->apb1enr |= RCC_APB1ENR_PWR | RCC_APB1ENR_DAC;
    RCC->apb2enr |= RCC_APB2ENR_USART1 | RCC_APB2ENR_ADC1;
    finish_writes(); // a peripheral misses an access that follows its clock too closely
}

// The core has no floating point, but with hard float the compiler may move data through the FPU.
static void enable_fpu(void)
{
    CPACR = CPACR_FPU_ON;
    finish_writes();
    flush_pipeline();
}

_Noreturn void start_from_reset(void)
{
    enable_fpu();
    for (uint32_t *word = bss_start; word < bss_end; word++) {
        *word = 0;
    }
    SCB->vtor = (uint32_t)image_start;
    SCB->ccr = SCB_CCR_STKALIGN | SCB_CCR_DIV_0_TRP;
    enable_peripherals();
    resets_start();
    clocks_start();
    pins_start();
    analog_start();
    serial_start();
    backup_start();

    uint32_t address = 0;
    uint32_t code = 0;
    if (resets_take_fault(&address, &code)) {
        firmware_fault((struct firmware_ccm *)core_ccm, address, code);
    }
    firmware_main((struct firmware_sram *)core_sram, (struct firmware_ccm *)core_ccm);
}
