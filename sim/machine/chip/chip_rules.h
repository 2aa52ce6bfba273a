// The rules of the real chip and display, which the parts check as they are used.
//
// A broken rule becomes one of the board's warnings. The part then goes on as if the rule had been
// kept, as far as it can, so that one run shows all that is wrong.
#pragma once

#include "chip_state.h"

enum rule {
    RULE_CLOCK_GATE,
    RULE_WAIT_STATES,
    RULE_OVERCLOCK,
    RULE_CORE_CLOCK,
    RULE_CLOCK_SOURCE,
    RULE_PLL_LOCK,
    RULE_PLL_CHANGE,
    RULE_PLL_INPUT,
    RULE_PLL_VCO,
    RULE_APB1_CLOCK,
    RULE_APB2_CLOCK,
    RULE_DIVIDERS,
    RULE_ADC_OFF,
    RULE_ADC_WAKING,
    RULE_ADC_CHANNEL,
    RULE_ADC_PIN,
    RULE_ADC_CLOCK,
    RULE_ADC_CLOCK_KNOWN,
    RULE_ADC_TIME,
    RULE_BACKUP_REGULATOR,
    RULE_LOCKED,
    RULE_WATCHDOG,
    RULE_CYCLE_COUNTER,
    RULE_BAUD_RATE,
    RULE_USART_OVERRUN,
    RULE_KEY_SETTLING,
    RULE_LCD_WIDTH,
    RULE_LCD_PULSE,
    RULE_LCD_POWER_ON,
    RULE_LCD_BUSY,
    RULE_FLASH,
    RULE_NO_KERNEL_CLOCK,
    RULE_RESERVED,
    RULE_STRAY_WRITE,
    RULE_UNMODELLED,
    RULE_COUNT
};

// Blames the access under way. The format gives one sentence, without its full stop.
PRINTF_LIKE(3) void chip_warn(struct chip *chip, enum rule rule, const char *format, ...);

// For a rule that is reported once for each `subject`, such as a part, or later than it was broken.
struct breach {
    enum rule rule;
    uint32_t subject;
    struct access access;
};

PRINTF_LIKE(3) void chip_warn_of(struct chip *chip, struct breach breach, const char *format, ...);

static inline double in_mhz(uint64_t hz)
{
    return (double)hz / 1e6;
}

static inline double in_microseconds(int64_t duration)
{
    return (double)duration / MICROSECOND;
}
