// Where things are in the STM32F405's address space: what an image is linked for, and what the
// emulated chip provides.
#pragma once

#define CHIP_FLASH 0x08000000U // and again at 0
#define CHIP_FLASH_BYTES 0x100000U
#define CHIP_CCM 0x10000000U
#define CHIP_CCM_BYTES 0x10000U
#define CHIP_SRAM 0x20000000U
#define CHIP_SRAM_BYTES 0x20000U

#define CHIP_PERIPHERALS 0x40000000U
#define CHIP_PERIPHERAL_BYTES 0x28000U
#define CHIP_RTC_BACKUP 0x40002850U
#define CHIP_IWDG 0x40003000U
#define CHIP_PWR 0x40007000U
#define CHIP_DAC 0x40007400U
#define CHIP_USART1 0x40011000U
#define CHIP_ADC1 0x40012000U
#define CHIP_GPIO 0x40020000U // port A; B and C follow
#define CHIP_RCC 0x40023800U
#define CHIP_BACKUP_SRAM 0x40024000U
#define CHIP_BLOCK_BYTES 0x400U // of one peripheral

#define CHIP_SYSTEM 0xE0000000U
#define CHIP_SYSTEM_BYTES 0x100000U
#define CHIP_DWT 0xE0001000U
#define CHIP_SYSTICK 0xE000E010U
#define CHIP_DEMCR 0xE000EDFCU
