// ADC1, with single and continuous conversions of one channel.
//
// The result is in its register from a conversion's start, and the supply stands in for any pin.
// So a program that reads too soon or measures the wrong pin gets on, with a warning. One that
// polls the flag finds it set at once; only the interrupt waits for the conversion's time.
#include "chip_parts.h"

#define ADC_SR (CHIP_ADC1 + 0x00)
#define ADC_CR1 (CHIP_ADC1 + 0x04)
#define ADC_CR2 (CHIP_ADC1 + 0x08)
#define ADC_SMPR1 (CHIP_ADC1 + 0x0C)
#define ADC_SMPR2 (CHIP_ADC1 + 0x10)
#define ADC_SQR3 (CHIP_ADC1 + 0x34)
#define ADC_DR (CHIP_ADC1 + 0x4C)
#define ADC_CCR (CHIP_ADC_COMMON + 4)

#define SR_FINISHED (1U << 1)
#define SR_STARTED (1U << 4)
#define CR1_INTERRUPT (1U << 5)
#define CR2_ON (1U << 0)
#define CR2_CONTINUOUS (1U << 1)
#define CR2_LEFT_ALIGNED (1U << 11)
#define CR2_START (1U << 30)
#define CCR_BATTERY_ON (1U << 22)
#define CCR_SENSORS_ON (1U << 23)

#define INTERRUPT 18
#define SUPPLY_CHANNEL 3U // which is PA3
#define FIRST_INTERNAL_CHANNEL 16U
#define MOST_BITS 12U
#define SLOWEST_HZ 600000U
#define FASTEST_HZ 36000000U
#define WAKING_TIME (3 * MICROSECOND)

// The temperature sensor at 25 °C, the reference of 1.21 V, and half of the backup supply.
static const struct {
    uint32_t switch_bit, code;
} internal_channels[] = {{CCR_SENSORS_ON, 943}, {CCR_SENSORS_ON, 1502}, {CCR_BATTERY_ON, 2048}};

static uint32_t clock_hz(struct chip *chip)
{
    return chip_rcc_bus_hz(chip, APB2) / (2 * ((*chip_register(chip, ADC_CCR) >> 16 & 3) + 1));
}

static void check_clock(struct chip *chip)
{
    uint32_t hz = clock_hz(chip);
    if (hz >= SLOWEST_HZ && hz <= chip_clocks_limit(chip, FASTEST_HZ)) {
        return;
    }
    bool known = chip->peripherals.adc.stray_write && hz > FASTEST_HZ;
    chip_warn(chip, known ? RULE_ADC_CLOCK_KNOWN : RULE_ADC_CLOCK,
              "The ADC's clock is %g MHz, outside 0.6 to 36 MHz%s", in_mhz(hz),
              known ? ", as the stray write has not set its divider" : "");
}

static uint32_t measure(struct chip *chip, uint32_t channel)
{
    uint32_t internal = channel - FIRST_INTERNAL_CHANNEL;
    if (internal < COUNT_OF(internal_channels) &&
        (*chip_register(chip, ADC_CCR) & internal_channels[internal].switch_bit)) {
        return internal_channels[internal].code;
    }
    if (channel != SUPPLY_CHANNEL) {
        chip_warn(chip, RULE_ADC_CHANNEL,
                  "ADC_SQR3 selects channel %u, but the supply is on channel 3", channel);
    } else if (!chip_gpio_is_analog(chip, PORT_A, SUPPLY_CHANNEL)) {
        chip_warn(chip, RULE_ADC_PIN,
                  "PA3 is converted, but GPIOA_MODER does not make it an analog pin");
    }
    return supply_read_adc(&chip->board->supply, chip->board->now);
}

static uint32_t resolution(struct chip *chip)
{
    return MOST_BITS - 2 * (*chip_register(chip, ADC_CR1) >> 24 & 3);
}

// Six bits are aligned within a byte, the others within a halfword.
static uint32_t align(struct chip *chip, uint32_t code)
{
    uint32_t bits = resolution(chip);
    uint32_t left = (bits == 6 ? 8 : 16) - bits;
    return code >> (MOST_BITS - bits)
                       << (*chip_register(chip, ADC_CR2) & CR2_LEFT_ALIGNED ? left : 0);
}

static int64_t conversion_time(struct chip *chip, uint32_t channel)
{
    static const uint32_t sampling_cycles[] = {3, 15, 28, 56, 84, 112, 144, 480};
    uint32_t choice =
        *chip_register(chip, channel < 10 ? ADC_SMPR2 : ADC_SMPR1) >> 3 * (channel % 10) & 7;
    uint32_t hz = clock_hz(chip);
    return (sampling_cycles[choice] + resolution(chip)) * SECOND / (hz > 0 ? hz : 1);
}

static void convert(struct chip *chip)
{
    uint32_t channel = *chip_register(chip, ADC_SQR3) & 0x1F;
    check_clock(chip);
    *chip_register(chip, ADC_DR) = align(chip, measure(chip, channel));
    *chip_register(chip, ADC_SR) |= SR_STARTED | SR_FINISHED;
    chip->peripherals.adc.seen_finished = false;
    chip_plan(chip, EVENT_CONVERTED, chip->board->now + conversion_time(chip, channel));
}

static bool is_converting(const struct chip *chip)
{
    return chip->peripherals.due[EVENT_CONVERTED] != NEVER;
}

static void request_interrupt(struct chip *chip)
{
    chip_set_interrupt(chip, INTERRUPT,
                       !is_converting(chip) && (*chip_register(chip, ADC_SR) & SR_FINISHED) &&
                           (*chip_register(chip, ADC_CR1) & CR1_INTERRUPT));
}

// Results that nobody fetches need not be made, so the next starts when the flag has been cleared.
static void follow_flag(struct chip *chip)
{
    if (chip->peripherals.adc.repeats && !is_converting(chip) &&
        !(*chip_register(chip, ADC_SR) & SR_FINISHED)) {
        convert(chip);
        cpu_yield(chip->cpu);
    }
    request_interrupt(chip);
}

void chip_adc_finish(struct chip *chip)
{
    chip_plan(chip, EVENT_CONVERTED, NEVER);
    chip->peripherals.adc.repeats = (*chip_register(chip, ADC_CR2) & CR2_CONTINUOUS) != 0;
    follow_flag(chip);
}

static void after_read(struct chip *chip, uint32_t address)
{
    struct adc *adc = &chip->peripherals.adc;
    adc->seen_finished |= address == ADC_SR;
    if (address != ADC_DR) {
        return;
    }
    if (is_converting(chip) && !adc->seen_finished && !adc->repeats) {
        chip_warn(chip, RULE_ADC_TIME,
                  "The result is read %.2f us before its conversion ends, with no look at EOC",
                  in_microseconds(chip->peripherals.due[EVENT_CONVERTED] - chip->board->now));
    }
    *chip_register(chip, ADC_SR) &= ~SR_FINISHED;
    follow_flag(chip);
}

static void check_awake(struct chip *chip, bool is_on)
{
    int64_t waited = chip->board->now - chip->peripherals.adc.switched_on_at;
    if (!is_on) {
        chip_warn(chip, RULE_ADC_OFF,
                  "A conversion is started before ADON has switched the ADC on");
    } else if (waited < WAKING_TIME) {
        chip_warn(chip, RULE_ADC_WAKING,
                  "A conversion is started %.2f us after ADON; the ADC may need 3 us",
                  in_microseconds(waited));
    }
}

static void write_cr2(struct chip *chip, uint32_t value)
{
    uint32_t *cr2 = chip_register(chip, ADC_CR2);
    bool is_on = (*cr2 & value & CR2_ON) != 0;
    *cr2 = value & ~CR2_START;
    chip->peripherals.adc.repeats &= is_on && (value & CR2_CONTINUOUS);
    if (!is_on) {
        chip->peripherals.adc.switched_on_at = chip->board->now;
    }
    if (value & CR2_START) {
        check_awake(chip, is_on);
        convert(chip);
    }
}

static void write_register(struct chip *chip, uint32_t address, uint32_t value)
{
    if (address == ADC_SR) {
        *chip_register(chip, ADC_SR) &= value; // flags can only be cleared
    } else if (address == ADC_CR2) {
        write_cr2(chip, value);
    } else if (address != ADC_DR) {
        *chip_register(chip, address) = value;
    }
    follow_flag(chip);
}

static void reset(struct chip *chip, uint32_t start)
{
    (void)start;
    chip_plan(chip, EVENT_CONVERTED, NEVER);
    chip->peripherals.adc.repeats = false;
    request_interrupt(chip);
}

static struct cpu_forecast forecast(struct chip *chip, uint32_t address)
{
    (void)chip;
    return address == ADC_DR ? UNKNOWN : STEADY;
}

static const char *const names[] = {"SR",    "CR1",   "CR2",  "SMPR1", "SMPR2", "JOFR1", "JOFR2",
                                    "JOFR3", "JOFR4", "HTR",  "LTR",   "SQR1",  "SQR2",  "SQR3",
                                    "JSQR",  "JDR1",  "JDR2", "JDR3",  "JDR4",  "DR"};

static const struct omission omissions[] = {
    {0x04, 3U << 22, "analog watchdog"},
    {0x04, 1U << 10, "injected group"},
    {0x08, 7U << 20, "injected group"},
    {0x08, 1U << 8, "DMA"},
    {0x08, 3U << 28, "external trigger"},
    {0x2C, 0xFU << 20, "sequence of several channels"},
    {0},
};

const struct model chip_adc_model = {
    REGISTERS(names),     .reset = reset,          .after_read = after_read,
    .forecast = forecast, .write = write_register, .omissions = omissions,
};

static const char *const common_names[] = {"CSR", "CCR", "CDR"};
static const struct omission common_omissions[] = {{0x04, 0x1F, "multiple mode"}, {0}};

const struct model chip_adc_common_model = {REGISTERS(common_names), .omissions = common_omissions};

// The CT800's original firmware writes a value that suits ADC_CCR to a reserved address. That
// leaves its ADC on the fastest clock, where real boards are known to work. So both are tolerated.
static void write_stray(struct chip *chip, uint32_t address, uint32_t value)
{
    chip->peripherals.adc.stray_write = true;
    chip_warn(chip, RULE_STRAY_WRITE, "0x%08X is written to the reserved address 0x%08X", value,
              address);
}

static void after_stray_read(struct chip *chip, uint32_t address)
{
    chip_warn(chip, RULE_RESERVED, "The address 0x%08X is reserved", address);
}

const struct model chip_stray_model = {.after_read = after_stray_read, .write = write_stray};
