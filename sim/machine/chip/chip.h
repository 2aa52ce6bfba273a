// A flash image on an emulated STM32F405, as a processor for the board.
//
// Every instruction takes 1.7 cycles. The chip reaches the board through its pins only.
// Modelled: clock tree, GPIO A to C, ADC, DAC, USART transmitter, watchdog, backup domain,
// SysTick and the cycle counter. Any other peripheral register just keeps what is written to it.
// Not modelled: clock gating, wait states, bit-banding, writing the flash, and stop mode.
#pragma once

#include "board.h"
#include "flash_image.h"
#include "processor.h"

// The board must outlive it.
struct processor *chip_create(struct board *board, const struct flash_image *image);
