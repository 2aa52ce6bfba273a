// USART1's transmitter. Nothing on the board is wired to its receiver.
//
// TXE rises only when a byte is out, where the real flag rises as that begins. A program that
// polls sends as fast either way, and recordings depend on the exact moment.
#include "chip_parts.h"

#define USART_SR (CHIP_USART1 + 0x00)
#define USART_DR (CHIP_USART1 + 0x04)
#define USART_BRR (CHIP_USART1 + 0x08)
#define USART_CR1 (CHIP_USART1 + 0x0C)
#define USART_CR2 (CHIP_USART1 + 0x10)

// CR1 enables each flag's interrupt by the same bit.
#define SR_COMPLETE (1U << 6)
#define SR_EMPTY (1U << 7)
#define CR1_TRANSMITTER_ON (1U << 13 | 1U << 3)
#define CR1_PARITY (1U << 10)
#define CR1_NINE_BITS (1U << 12)
#define CR1_OVERSAMPLE_BY_8 (1U << 15)
#define CR2_TWO_STOP_BITS (1U << 13)

#define INTERRUPT 37
#define PLAIN_FRAME_BITS 10U // with start and stop
#define TOLERANCE_PERCENT 3U

static const uint32_t usual_rates[] = {
    300,   600,    1200,   2400,   4800,   9600,   14400,  19200,   28800,   38400,   57600,
    76800, 115200, 230400, 250000, 460800, 500000, 921600, 1000000, 1500000, 2000000, 3000000,
};

static bool is_sending(const struct chip *chip)
{
    return chip->peripherals.due[EVENT_BYTE_SENT] != NEVER;
}

// In cycles of the bus clock.
static uint32_t bit_time(struct chip *chip)
{
    uint32_t divisor = *chip_register(chip, USART_BRR) & 0xFFFF;
    return *chip_register(chip, USART_CR1) & CR1_OVERSAMPLE_BY_8
               ? (divisor >> 4) * 8 + (divisor & 7)
               : divisor;
}

static bool is_near(uint64_t baud, uint64_t rate)
{
    return 100 * (baud > rate ? baud - rate : rate - baud) <= TOLERANCE_PERCENT * rate;
}

static bool is_usual(uint32_t baud)
{
    for (size_t i = 0; i < COUNT_OF(usual_rates); i++) {
        if (is_near(baud, usual_rates[i])) {
            return true;
        }
    }
    return false;
}

// What the receiver is set to is unknown, but it is a usual rate, and does not follow the clock.
static void check_rate(struct chip *chip)
{
    uint32_t hz = chip_rcc_bus_hz(chip, APB2);
    uint32_t baud = bit_time(chip) > 0 ? hz / bit_time(chip) : 0;
    uint32_t *last = &chip->peripherals.usart.baud;
    if (!is_usual(baud)) {
        chip_warn(chip, RULE_BAUD_RATE,
                  "With APB2 at %g MHz, USART1_BRR gives %u baud, which is no usual rate",
                  in_mhz(hz), baud);
    } else if (*last != 0 && !is_near(baud, *last)) {
        chip_warn(
            chip, RULE_BAUD_RATE,
            "The rate has gone from %u to %u baud with the clock, as USART1_BRR was not set again",
            *last, baud);
    }
    *last = baud;
}

void chip_usart_check_clock_change(struct chip *chip)
{
    if (is_sending(chip)) {
        chip_warn(chip, RULE_BAUD_RATE, "USART1's clock changes while it is sending a byte");
    }
}

static void request_interrupt(struct chip *chip)
{
    uint32_t flags = *chip_register(chip, USART_SR) & *chip_register(chip, USART_CR1);
    chip_set_interrupt(chip, INTERRUPT, (flags & (SR_COMPLETE | SR_EMPTY)) != 0);
}

static void shift_out(struct chip *chip)
{
    uint32_t cr1 = *chip_register(chip, USART_CR1);
    uint64_t bits = PLAIN_FRAME_BITS + ((cr1 & CR1_NINE_BITS) != 0) +
                    ((*chip_register(chip, USART_CR2) & CR2_TWO_STOP_BITS) != 0);
    uint64_t ticks = bits * bit_time(chip) * chip_rcc_bus_divider(chip, APB2) * TICKS_PER_CYCLE;
    bool has_seven_bits = (cr1 & (CR1_PARITY | CR1_NINE_BITS)) == CR1_PARITY;
    struct usart *usart = &chip->peripherals.usart;
    usart->shifting = usart->waiting & (has_seven_bits ? 0x7F : 0xFF);
    usart->is_waiting = false;
    chip_plan(chip, EVENT_BYTE_SENT,
              chip_time_of(&chip->state.time, chip_present_tick(chip) + ticks));
}

void chip_usart_finish_byte(struct chip *chip)
{
    chip_plan(chip, EVENT_BYTE_SENT, NEVER);
    chip_pins_send_serial(chip, chip->peripherals.usart.shifting);
    if (chip->peripherals.usart.is_waiting) {
        shift_out(chip);
    } else {
        *chip_register(chip, USART_SR) = SR_EMPTY | SR_COMPLETE;
    }
    request_interrupt(chip);
}

static void take_byte(struct chip *chip, uint8_t byte)
{
    check_rate(chip);
    if (bit_time(chip) == 0) {
        return;
    }
    struct usart *usart = &chip->peripherals.usart;
    if (usart->is_waiting) {
        chip_warn(chip, RULE_USART_OVERRUN,
                  "A byte is written while another still waits in USART1_DR");
    }
    usart->waiting = byte;
    usart->is_waiting = true;
    *chip_register(chip, USART_SR) = 0;
    if (!is_sending(chip)) {
        shift_out(chip);
    }
    board_set_asleep(chip->board, false); // not idle in the middle of an announcement
}

static void write_register(struct chip *chip, uint32_t address, uint32_t value)
{
    if (address == USART_SR) {
        *chip_register(chip, USART_SR) &= value | ~SR_COMPLETE;
    } else if (address != USART_DR) {
        *chip_register(chip, address) = value;
    } else if ((*chip_register(chip, USART_CR1) & CR1_TRANSMITTER_ON) == CR1_TRANSMITTER_ON) {
        take_byte(chip, (uint8_t)value);
    }
    if (address == USART_BRR) {
        chip->peripherals.usart.baud = 0;
    }
    request_interrupt(chip);
}

static void reset(struct chip *chip, uint32_t start)
{
    *chip_register(chip, start) = SR_EMPTY | SR_COMPLETE;
    chip->peripherals.usart = (struct usart){0};
    chip_plan(chip, EVENT_BYTE_SENT, NEVER);
    request_interrupt(chip);
}

static const char *const names[] = {"SR", "DR", "BRR", "CR1", "CR2", "CR3", "GTPR"};

static const struct omission omissions[] = {
    {0x10, 1U << 11, "synchronous mode"},
    {0x10, 1U << 14, "LIN mode"},
    {0x14, 0x2A, "IrDA, smartcard or half-duplex mode"},
    {0x14, 3U << 6, "DMA"},
    {0x14, 3U << 8, "flow control"},
    {0},
};

const struct model chip_usart_model = {REGISTERS(names), .reset = reset, .write = write_register,
                                       .omissions = omissions};
