#include "chip_rules.h"

#include "chip_parts.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    const char *consequence;
    bool tolerated;
} rules[RULE_COUNT] = {
    [RULE_CLOCK_GATE] = {"clock-gate", "The real part ignores writes and reads as 0.", false},
    [RULE_WAIT_STATES] = {"wait-states", "The real chip would fetch wrong instructions and crash.",
                          false},
    [RULE_OVERCLOCK] = {"overclock", "Many real chips stand that, but none is guaranteed to.",
                        true},
    [RULE_CORE_CLOCK] = {"core-clock", "No real chip is known to run that fast.", false},
    [RULE_CLOCK_SOURCE] = {"clock-source",
                           "The real chip does not switch to a clock that is not running, nor stop "
                           "one that is in use.",
                           false},
    [RULE_PLL_LOCK] = {"pll-lock", "The real chip stays on its old clock until the PLL has locked.",
                       false},
    [RULE_PLL_CHANGE] = {"pll-change", "The real PLL can be set only while it is off.", false},
    [RULE_PLL_INPUT] = {"pll-input", "The real PLL might not lock.", false},
    [RULE_PLL_VCO] = {"pll-vco", "The real PLL might not lock.", false},
    [RULE_APB1_CLOCK] = {"apb1-clock", "The real peripherals on that bus might fail.", false},
    [RULE_APB2_CLOCK] = {"apb2-clock", "The real peripherals on that bus might fail.", false},
    [RULE_DIVIDERS] =
        {"divider-delay",
         "New dividers take up to 16 cycles, and until then the real bus would run too fast.",
         false},
    [RULE_ADC_OFF] = {"adc-off", "The real ADC would not convert.", false},
    [RULE_ADC_WAKING] = {"adc-waking", "The real ADC is not stable yet, and may read wrongly.",
                         true},
    [RULE_ADC_CHANNEL] = {"adc-channel", "The real ADC would measure something else.", false},
    [RULE_ADC_PIN] = {"adc-pin",
                      "The real reading would be disturbed by the pin's digital circuits.", false},
    [RULE_ADC_CLOCK] = {"adc-clock",
                        "The real ADC is not specified for that, and may read wrongly.", false},
    [RULE_ADC_CLOCK_KNOWN] = {"adc-clock",
                              "That is beyond the datasheet, but works on real boards.", true},
    [RULE_ADC_TIME] = {"adc-time", "The real ADC would give the result before.", false},
    [RULE_BACKUP_REGULATOR] = {"backup-regulator",
                               "The real backup SRAM would lose its contents without power.",
                               false},
    [RULE_LOCKED] = {"locked", "The real chip ignores the write.", false},
    [RULE_WATCHDOG] = {"watchdog", "A real chip with a fast oscillator would have reset.", false},
    [RULE_CYCLE_COUNTER] = {"cycle-counter",
                            "The real counter stands still, so a delay that polls it never ends.",
                            false},
    [RULE_BAUD_RATE] = {"baud-rate", "A real receiver would get garbage.", false},
    [RULE_USART_OVERRUN] = {"usart-overrun", "The real USART loses a byte.", false},
    [RULE_KEY_SETTLING] =
        {"key-settling",
         "A real line may not have followed yet, and show a key in the wrong place or none at all.",
         false},
    [RULE_LCD_WIDTH] = {"lcd-bus-width", "The real display would show garbage.", false},
    [RULE_LCD_PULSE] = {"lcd-pulse", "The real display might miss the transfer.", false},
    [RULE_LCD_POWER_ON] = {"lcd-power-on",
                           "The real display is still resetting itself, and loses the transfer.",
                           false},
    [RULE_LCD_BUSY] = {"lcd-busy", "A real display with a slow oscillator loses the transfer.",
                       false},
    [RULE_FLASH] = {"flash-programming", "The real flash would not hold what was meant.", false},
    [RULE_NO_KERNEL_CLOCK] = {"part-clock", "The real part would never get ready.", false},
    [RULE_RESERVED] = {"reserved-address", "The real chip has no register there.", false},
    [RULE_STRAY_WRITE] = {"stray-write", "The real chip ignores it.", true},
    [RULE_UNMODELLED] = {"not-modelled", "The real chip would act on it; here nothing happens.",
                         false},
};

static bool is_new(const struct warnings *warnings, struct breach breach)
{
    for (uint32_t i = 0; i < warnings->count; i++) {
        const struct warning *known = &warnings->list[i];
        if (known->rule_number == breach.rule && known->subject == breach.subject) {
            return false;
        }
    }
    return true;
}

// As in the reference manual, such as "RCC_CFGR"; or only the part's name.
static void name_register(struct warning *warning)
{
    const struct part *part = chip_part_at(warning->address);
    const char *name = NULL;
    if (part != NULL && part->model != NULL) {
        uint32_t index = (warning->address - part->start) / 4;
        name = index < part->model->register_count ? part->model->registers[index] : NULL;
    }
    snprintf(warning->register_name, sizeof warning->register_name, "%s%s%s",
             part != NULL ? part->name : "flash", name != NULL ? "_" : "",
             name != NULL ? name : "");
}

__attribute__((format(printf, 3, 0))) static void
add_warning(struct chip *chip, struct breach breach, const char *format, va_list values)
{
    struct warnings *warnings = &chip->board->warnings;
    if (warnings->count == WARNINGS_MOST || !is_new(warnings, breach)) {
        return;
    }
    struct warning *warning = &warnings->list[warnings->count++];
    *warning = (struct warning){
        .rule_number = breach.rule,
        .subject = breach.subject,
        .tolerated = rules[breach.rule].tolerated,
        .at = chip->board->now,
        .pc = breach.access.pc,
        .address = breach.access.address,
    };
    snprintf(warning->rule, sizeof warning->rule, "%s", rules[breach.rule].name);
    name_register(warning);
    vsnprintf(warning->text, sizeof warning->text, format, values);
    size_t length = strlen(warning->text);
    snprintf(warning->text + length, sizeof warning->text - length, ". %s",
             rules[breach.rule].consequence);
}

void chip_warn(struct chip *chip, enum rule rule, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    add_warning(chip, (struct breach){rule, 0, chip->access}, format, values);
    va_end(values);
}

void chip_warn_of(struct chip *chip, struct breach breach, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    add_warning(chip, breach, format, values);
    va_end(values);
}
