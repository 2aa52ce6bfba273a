// What the parts of the chip's HAL offer each other.
#pragma once

#include "hal.h"
#include "stm32_registers.h"

// From the linker script.
extern const uint32_t image_start[];
extern const uint8_t image_checksum[4];
extern uint32_t ccm_start[], ccm_end[], stack_top[];
extern uint32_t sram_start[], sram_end[], bss_start[], bss_end[];

_Noreturn void start_from_reset(void);

// The time base. It must be told of each change of the CPU clock.
void timing_start(uint32_t mhz);
void timing_follow_clock(uint32_t mhz);
void timing_count_millisecond(void);

void clocks_start(void);
bool clocks_have_crystal(void);

void pins_start(void);
bool pins_keys_have_changed(void); // since hal_keys() last answered

void analog_start(void);
void backup_start(void);

void serial_start(void);
void serial_follow_clock(uint32_t bus_mhz);

void resets_start(void);

// The handler of every exception that is not expected. It notes where it happened and resets.
void resets_handle_fault(void);

// True if this start is such a reset.
bool resets_take_fault(uint32_t *address, uint32_t *code);
