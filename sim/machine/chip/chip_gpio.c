// The registers of ports A to C. What their pins are wired to is in chip_pins.c.
#include "chip_parts.h"

enum gpio_register {
    GPIO_MODER = 0x00,
    GPIO_OTYPER = 0x04,
    GPIO_OSPEEDR = 0x08,
    GPIO_PUPDR = 0x0C,
    GPIO_IDR = 0x10,
    GPIO_ODR = 0x14,
    GPIO_BSRR = 0x18,
    GPIO_AFR = 0x20,
};

enum {
    MODE_INPUT,
    MODE_OUTPUT,
    MODE_FUNCTION,
    MODE_ANALOG
};
enum {
    PULL_UP = 1,
    PULL_DOWN
};

#define ALL_PINS 0xFFFFU

static uint32_t *port_register(struct chip *chip, enum port port, uint32_t offset)
{
    return chip_register(chip, CHIP_GPIO + CHIP_BLOCK_BYTES * port + offset);
}

// The pins whose two bits in this register have that value.
static uint32_t pins_with(struct chip *chip, enum port port, uint32_t offset, uint32_t value)
{
    uint32_t same = ~(*port_register(chip, port, offset) ^ value * 0x55555555);
    uint32_t pins = same & same >> 1 & 0x55555555;
    // Close the gaps between the bits.
    pins = (pins | pins >> 1) & 0x33333333;
    pins = (pins | pins >> 2) & 0x0F0F0F0F;
    pins = (pins | pins >> 4) & 0x00FF00FF;
    return (pins | pins >> 8) & ALL_PINS;
}

// Pins are read far more often than they are set up.
static void decode_modes(struct chip *chip, enum port port)
{
    chip->peripherals.port_modes[port] = (struct port_modes){
        .outputs = pins_with(chip, port, GPIO_MODER, MODE_OUTPUT),
        .functions = pins_with(chip, port, GPIO_MODER, MODE_FUNCTION),
        .analog = pins_with(chip, port, GPIO_MODER, MODE_ANALOG),
        .pulled_up = pins_with(chip, port, GPIO_PUPDR, PULL_UP),
        .pulled_down = pins_with(chip, port, GPIO_PUPDR, PULL_DOWN),
    };
}

struct port_drive chip_gpio_drive(struct chip *chip, enum port port)
{
    const struct port_modes *modes = &chip->peripherals.port_modes[port];
    uint32_t latch = *port_register(chip, port, GPIO_ODR);
    struct port_drive drive = {
        .high = modes->outputs & latch,
        .low = modes->outputs & ~latch,
        .pulled_up = modes->pulled_up,
        .pulled_down = modes->pulled_down,
        .looks_high = modes->outputs & latch,
    };
    if (chip->peripherals.used_timers != 0) {
        chip_timers_drive(chip, port, modes->functions, &drive);
    }
    uint32_t open_drain = *port_register(chip, port, GPIO_OTYPER);
    drive.high &= ~open_drain;
    drive.looks_high &= ~open_drain;
    return drive;
}

bool chip_gpio_has_function(struct chip *chip, enum port port, uint32_t pin, uint32_t function)
{
    uint32_t functions = *port_register(chip, port, GPIO_AFR + pin / 8 * 4);
    return (chip->peripherals.port_modes[port].functions >> pin & 1) &&
           (functions >> pin % 8 * 4 & 0xF) == function;
}

bool chip_gpio_is_analog(struct chip *chip, enum port port, uint32_t pin)
{
    return (chip->peripherals.port_modes[port].analog >> pin & 1) != 0;
}

static enum port port_at(uint32_t address)
{
    return (address - CHIP_GPIO) / CHIP_BLOCK_BYTES;
}

static uint32_t read_register(struct chip *chip, uint32_t address)
{
    if (address % CHIP_BLOCK_BYTES != GPIO_IDR) {
        return *chip_register(chip, address);
    }
    enum port port = port_at(address);
    return chip_pins_sense(chip, port) & ~chip->peripherals.port_modes[port].analog;
}

static void after_read(struct chip *chip, uint32_t address)
{
    if (address % CHIP_BLOCK_BYTES == GPIO_IDR) {
        chip_pins_check_settled(chip, port_at(address));
    }
}

static void write_register(struct chip *chip, uint32_t address, uint32_t value)
{
    uint32_t *latch = port_register(chip, port_at(address), GPIO_ODR);
    if (address % CHIP_BLOCK_BYTES == GPIO_BSRR) {
        *latch = (*latch & ~(value >> 16)) | value;
    } else {
        *chip_register(chip, address) = value;
    }
    *latch &= ALL_PINS;
    if (address % CHIP_BLOCK_BYTES == GPIO_MODER || address % CHIP_BLOCK_BYTES == GPIO_PUPDR) {
        decode_modes(chip, port_at(address));
    }
    chip_pins_update(chip);
}

// The debug port's pins start in their alternate function.
static void reset(struct chip *chip, uint32_t start)
{
    static const struct {
        uint32_t modes, speeds, pulls;
    } ports[PORT_COUNT] = {{0xA8000000, 0x0C000000, 0x64000000}, {0x280, 0xC0, 0x100}};
    enum port port = port_at(start);
    *port_register(chip, port, GPIO_MODER) = ports[port].modes;
    *port_register(chip, port, GPIO_OSPEEDR) = ports[port].speeds;
    *port_register(chip, port, GPIO_PUPDR) = ports[port].pulls;
    decode_modes(chip, port);
    chip_pins_update(chip);
}

// A timer may drive a pin without an event, and an early read of the keys is counted.
static struct cpu_forecast forecast(struct chip *chip, uint32_t address)
{
    const struct peripherals *peripherals = &chip->peripherals;
    bool may_change =
        peripherals->used_timers != 0 || peripherals->pins.matrix_settles_at > chip->board->now;
    return address % CHIP_BLOCK_BYTES == GPIO_IDR && may_change ? UNKNOWN : STEADY;
}

static uint64_t may_repeat(struct chip *chip, uint32_t address, uint32_t value)
{
    uint32_t latch = *port_register(chip, port_at(address), GPIO_ODR);
    bool changes_nothing = address % CHIP_BLOCK_BYTES == GPIO_BSRR &&
                           (((latch & ~(value >> 16)) | value) & ALL_PINS) == latch;
    return changes_nothing && chip->peripherals.used_timers == 0 ? UINT64_MAX : 0;
}

static const char *const names[] = {"MODER", "OTYPER", "OSPEEDR", "PUPDR", "IDR",
                                    "ODR",   "BSRR",   "LCKR",    "AFRL",  "AFRH"};
static const struct omission omissions[] = {{0x1C, UINT32_MAX, "configuration lock"}, {0}};

const struct model chip_gpio_model = {
    REGISTERS(names),         .reset = reset,        .read = read_register,
    .after_read = after_read, .forecast = forecast,  .write = write_register,
    .may_repeat = may_repeat, .leaves_clocks = true, .omissions = omissions,
};
