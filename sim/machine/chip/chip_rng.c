// The random number generator. Its numbers come from the run's seed, and one is always ready.
#include "chip_parts.h"

#define RNG_CR (CHIP_RNG + 0)
#define RNG_SR (CHIP_RNG + 4)
#define RNG_DR (CHIP_RNG + 8)

#define CR_ON (1U << 2)
#define CR_INTERRUPT (1U << 3)
#define INTERRUPT 80

static bool is_on(const struct chip *chip)
{
    return (chip->peripherals.rng_control & CR_ON) != 0;
}

static void draw(struct chip *chip)
{
    chip->peripherals.rng_number = is_on(chip) ? (uint32_t)seeded_next(&chip->board->entropy) : 0;
}

static void set_control(struct chip *chip, uint32_t value)
{
    chip->peripherals.rng_control = value & (CR_ON | CR_INTERRUPT);
    chip_set_interrupt(chip, INTERRUPT, is_on(chip) && (value & CR_INTERRUPT));
    draw(chip);
}

static void reset(struct chip *chip, uint32_t start)
{
    (void)start;
    set_control(chip, 0);
}

static uint32_t read_register(struct chip *chip, uint32_t address)
{
    if (address == RNG_CR) {
        return chip->peripherals.rng_control;
    }
    return address == RNG_SR ? is_on(chip) : chip->peripherals.rng_number;
}

static void after_read(struct chip *chip, uint32_t address)
{
    if (address != RNG_CR && is_on(chip) && !chip_rcc_pll_is_on(chip)) {
        chip_warn_of(chip, (struct breach){RULE_NO_KERNEL_CLOCK, CHIP_RNG, chip->access},
                     "The RNG is read while the PLL, which gives it its clock, is off");
    }
    if (address == RNG_DR) {
        draw(chip);
    }
}

static void write_register(struct chip *chip, uint32_t address, uint32_t value)
{
    if (address == RNG_CR) {
        set_control(chip, value);
    }
}

static const char *const names[] = {"CR", "SR", "DR"};

const struct model chip_rng_model = {
    REGISTERS(names),         .reset = reset,          .read = read_register,
    .after_read = after_read, .write = write_register,
};
