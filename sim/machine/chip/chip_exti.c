// External interrupts and events, and the system configuration that picks their pins.
#include "chip_parts.h"

#define EXTI_IMR (CHIP_EXTI + 0x00)
#define EXTI_EMR (CHIP_EXTI + 0x04)
#define EXTI_RTSR (CHIP_EXTI + 0x08)
#define EXTI_FTSR (CHIP_EXTI + 0x0C)
#define EXTI_SWIER (CHIP_EXTI + 0x10)
#define EXTI_PR (CHIP_EXTI + 0x14)
#define SYSCFG_EXTICR (CHIP_SYSCFG + 0x08)
#define SYSCFG_CMPCR (CHIP_SYSCFG + 0x20)

#define ALL_LINES 0x7FFFFFU
#define PIN_LINE_COUNT 16U
#define PIN_LINES 0xFFFFU
#define CMPCR_ON 1U
#define CMPCR_READY (1U << 8)

static const struct {
    uint32_t lines, interrupt;
} interrupts[] = {
    {1U << 0, 6},
    {1U << 1, 7},
    {1U << 2, 8},
    {1U << 3, 9},
    {1U << 4, 10},
    {0x03E0, 23},
    {0xFC00, 40},
    {1U << 16, 1},
    {1U << EXTI_RTC_ALARM, 41},
    {1U << 18, 42},
    {1U << 20, 76},
    {1U << 21, 2},
    {1U << EXTI_RTC_WAKE_UP, 3},
};

static void request_interrupts(struct chip *chip)
{
    uint32_t requests = *chip_register(chip, EXTI_PR) & *chip_register(chip, EXTI_IMR);
    for (size_t i = 0; i < COUNT_OF(interrupts); i++) {
        chip_set_interrupt(chip, interrupts[i].interrupt, (requests & interrupts[i].lines) != 0);
    }
}

static void trigger(struct chip *chip, uint32_t lines)
{
    if (lines & *chip_register(chip, EXTI_EMR)) {
        cpu_signal_event(chip->cpu);
    }
    *chip_register(chip, EXTI_PR) |= lines & *chip_register(chip, EXTI_IMR);
    request_interrupts(chip);
}

void chip_exti_raise(struct chip *chip, enum exti_line line)
{
    trigger(chip, 1U << line & *chip_register(chip, EXTI_RTSR));
}

bool chip_exti_watches_pins(struct chip *chip)
{
    return ((*chip_register(chip, EXTI_RTSR) | *chip_register(chip, EXTI_FTSR)) & PIN_LINES) != 0;
}

static uint32_t sense_lines(struct chip *chip)
{
    uint32_t ports[PORT_COUNT];
    for (enum port port = 0; port < PORT_COUNT; port++) {
        ports[port] = chip_pins_sense(chip, port);
    }
    uint32_t levels = 0;
    for (uint32_t line = 0; line < PIN_LINE_COUNT; line++) {
        uint32_t port = *chip_register(chip, SYSCFG_EXTICR + line / 4 * 4) >> line % 4 * 4 & 0xF;
        levels |= port < PORT_COUNT ? ports[port] & 1U << line : 0;
    }
    return levels;
}

void chip_exti_follow_pins(struct chip *chip)
{
    if (!chip_exti_watches_pins(chip)) {
        return;
    }
    uint32_t before = chip->peripherals.pins.exti_levels;
    uint32_t levels = sense_lines(chip);
    chip->peripherals.pins.exti_levels = levels;
    trigger(chip, (levels & ~before & *chip_register(chip, EXTI_RTSR)) |
                      (before & ~levels & *chip_register(chip, EXTI_FTSR)));
}

static void write_exti(struct chip *chip, uint32_t address, uint32_t value)
{
    uint32_t *software = chip_register(chip, EXTI_SWIER);
    uint32_t triggered = address == EXTI_SWIER ? value & ~*software & ALL_LINES : 0;
    if (address == EXTI_PR) {
        *chip_register(chip, EXTI_PR) &= ~value;
        *software &= ~value;
    } else {
        *chip_register(chip, address) = value & ALL_LINES;
    }
    if (address == EXTI_RTSR || address == EXTI_FTSR) {
        chip->peripherals.pins.exti_levels = sense_lines(chip);
        chip_timers_update(chip); // the edges of their outputs may matter now
    }
    trigger(chip, triggered);
}

static const char *const exti_names[] = {"IMR", "EMR", "RTSR", "FTSR", "SWIER", "PR"};

const struct model chip_exti_model = {REGISTERS(exti_names), .write = write_exti};

static void write_syscfg(struct chip *chip, uint32_t address, uint32_t value)
{
    if (address == SYSCFG_CMPCR) {
        value = value & CMPCR_ON ? CMPCR_ON | CMPCR_READY : 0;
    }
    *chip_register(chip, address) = value;
    chip_exti_follow_pins(chip);
}

static const char *const syscfg_names[] = {"MEMRMP",  "PMC", "EXTICR1", "EXTICR2", "EXTICR3",
                                           "EXTICR4", NULL,  NULL,      "CMPCR"};
static const struct omission syscfg_omissions[] = {{0x00, 3, "remapping of memory"}, {0}};

const struct model chip_syscfg_model = {REGISTERS(syscfg_names), .write = write_syscfg,
                                        .omissions = syscfg_omissions};
