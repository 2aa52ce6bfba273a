// USART1's transmitter, with 8 data bits and oversampling by 16. It takes one byte at a time,
// where the real one holds a second in waiting.
#include "chip_state.h"

#define USART_SR (CHIP_USART1 + 0x00)
#define USART_DR (CHIP_USART1 + 0x04)
#define USART_BRR (CHIP_USART1 + 0x08)
#define USART_CR1 (CHIP_USART1 + 0x0C)

#define SR_EMPTY_AND_COMPLETE 0xC0U
#define CR1_TRANSMITTER_ON (1U << 13 | 1U << 3)
#define BITS_PER_BYTE 10U // with start and stop

void chip_usart_reset(struct chip *chip)
{
    *chip_register(chip, USART_SR) = SR_EMPTY_AND_COMPLETE;
    chip->peripherals.byte_sent_at = NEVER;
}

static void start_byte(struct chip *chip)
{
    uint64_t bit_cycles = (*chip_register(chip, USART_BRR) & 0xFFFF) * chip_rcc_apb2_divider(chip);
    uint64_t ticks = BITS_PER_BYTE * bit_cycles * TICKS_PER_CYCLE;
    if (ticks > 0) {
        chip->peripherals.byte_sent_at = chip_time_of(&chip->state.time, chip_tick(chip) + ticks);
        *chip_register(chip, USART_SR) = 0;
        board_set_asleep(chip->board, false); // not idle in the middle of an announcement
    }
}

void chip_usart_write(struct chip *chip, uint32_t address, uint32_t value)
{
    if (address != USART_SR) {
        *chip_register(chip, address) = value;
    }
    bool on = (*chip_register(chip, USART_CR1) & CR1_TRANSMITTER_ON) == CR1_TRANSMITTER_ON;
    if (address == USART_DR && on) {
        start_byte(chip);
    }
}

void chip_usart_finish_byte(struct chip *chip)
{
    chip_usart_reset(chip);
    chip_pins_send_serial(chip, (uint8_t)*chip_register(chip, USART_DR));
}
