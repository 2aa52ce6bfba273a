// The one-way serial line on USART1: 8 data bits, no parity, one stop bit.
#include "stm32_hal.h"

#define BAUD 500000U

void serial_start(void)
{
    USART1->cr1 = USART_CR1_UE | USART_CR1_TE;
}

void serial_follow_clock(uint32_t bus_mhz)
{
    USART1->brr = bus_mhz * (1000000 / BAUD);
}

void hal_serial_write(const char *text, uint32_t length)
{
    for (uint32_t i = 0; i < length; i++) {
        while (!(USART1->sr & USART_SR_TXE)) {
        }
        USART1->dr = (uint8_t)text[i];
    }
    // The last byte must be out before the clock can change.
    while (!(USART1->sr & USART_SR_TC)) {
    }
}
