// The system timer. Its value is worked out when it is wanted, not counted down step by step.
#include "chip_parts.h"

#define SYSTICK_CTRL (CHIP_SYSTICK + 0)
#define SYSTICK_LOAD (CHIP_SYSTICK + 4)
#define SYSTICK_VAL (CHIP_SYSTICK + 8)

#define CTRL_ENABLE (1U << 0)
#define CTRL_INTERRUPT (1U << 1)
#define CTRL_CORE_CLOCK (1U << 2) // else an eighth of it
#define CTRL_WRITABLE (CTRL_ENABLE | CTRL_INTERRUPT | CTRL_CORE_CLOCK)
#define CTRL_WRAPPED (1U << 16)
#define COUNTER_MASK 0xFFFFFFU
#define CALIBRATION 0x4000493EU // 1 ms at 150 MHz, and inexact

static uint64_t ticks_per_count(const struct systick *timer)
{
    return timer->control & CTRL_CORE_CLOCK ? TICKS_PER_CYCLE : 8 * TICKS_PER_CYCLE;
}

// Each divisor is a constant, which compilers turn into a multiplication.
static uint64_t counts_at(const struct systick *timer, uint64_t tick)
{
    return timer->control & CTRL_CORE_CLOCK ? tick / TICKS_PER_CYCLE : tick / TICKS_PER_CYCLE / 8;
}

// From 0 it takes one count to reload. With a reload value of 0 it stays there, and this is 0.
static uint32_t counts_to_zero(const struct systick *timer)
{
    return timer->value != 0 ? timer->value : timer->reload + (timer->reload != 0);
}

// True if it got to 0 on the way.
static bool count_down(struct systick *timer, uint64_t counts)
{
    uint32_t to_zero = counts_to_zero(timer);
    if (to_zero == 0 || counts == 0) {
        return false;
    }
    if (counts < to_zero) {
        timer->value = to_zero - (uint32_t)counts;
        return false;
    }
    uint32_t beyond = counts == to_zero ? 0 : (uint32_t)((counts - to_zero) % (timer->reload + 1));
    timer->value = beyond == 0 ? 0 : timer->reload + 1 - beyond;
    return true;
}

static void plan(struct chip *chip)
{
    struct systick *timer = &chip->peripherals.systick;
    uint64_t unit = ticks_per_count(timer);
    int64_t due = NEVER;
    if ((timer->control & CTRL_ENABLE) && (timer->control & CTRL_INTERRUPT) &&
        counts_to_zero(timer) != 0) {
        uint64_t tick = (counts_at(timer, timer->counted_to) + counts_to_zero(timer)) * unit;
        due = chip_moment_of(chip, tick);
    }
    chip_plan(chip, EVENT_SYSTICK, due);
}

// True if it got to 0 on the way. Otherwise the plan still holds.
static bool count_to(struct chip *chip, uint64_t tick)
{
    struct systick *timer = &chip->peripherals.systick;
    if (tick <= timer->counted_to) {
        return false;
    }
    uint64_t counts = counts_at(timer, tick) - counts_at(timer, timer->counted_to);
    timer->counted_to = tick;
    if (!(timer->control & CTRL_ENABLE) || !count_down(timer, counts)) {
        return false;
    }
    timer->control |= CTRL_WRAPPED;
    if (timer->control & CTRL_INTERRUPT) {
        cpu_pend(chip->cpu, CPU_SYSTICK);
    }
    return true;
}

void chip_systick_count_to(struct chip *chip, uint64_t tick)
{
    count_to(chip, tick);
    plan(chip);
}

static uint32_t read_register(struct chip *chip, uint32_t address)
{
    const struct systick *timer = &chip->peripherals.systick;
    if (count_to(chip, chip_tick(chip))) {
        plan(chip);
    }
    const uint32_t values[] = {timer->control, timer->reload, timer->value, CALIBRATION};
    return values[(address - CHIP_SYSTICK) / 4];
}

static void after_read(struct chip *chip, uint32_t address)
{
    if (address == SYSTICK_CTRL) {
        chip->peripherals.systick.control &= ~CTRL_WRAPPED;
    }
}

static void write_register(struct chip *chip, uint32_t address, uint32_t value)
{
    struct systick *timer = &chip->peripherals.systick;
    chip_systick_count_to(chip, chip_tick(chip));
    if (address == SYSTICK_CTRL) {
        timer->control = (timer->control & CTRL_WRAPPED) | (value & CTRL_WRITABLE);
    } else if (address == SYSTICK_LOAD) {
        timer->reload = value & COUNTER_MASK;
    } else if (address == SYSTICK_VAL) {
        timer->value = 0;
        timer->control &= ~CTRL_WRAPPED;
    }
    plan(chip);
}

// Up to the count before 0, where the flag is set and the value turns round.
static struct cpu_forecast forecast(struct chip *chip, uint32_t address)
{
    const struct systick *timer = &chip->peripherals.systick;
    chip_systick_count_to(chip, chip_tick(chip));
    if (timer->value == 0 || (address == SYSTICK_CTRL && (timer->control & CTRL_WRAPPED))) {
        return UNKNOWN;
    }
    uint64_t unit = ticks_per_count(timer);
    return (struct cpu_forecast){(timer->value - 1) * unit / TICKS_PER_INSTRUCTION,
                                 address == SYSTICK_VAL ? -COUNTER_SPEED(unit) : 0};
}

static const char *const names[] = {"CTRL", "LOAD", "VAL", "CALIB"};

const struct model chip_systick_model = {REGISTERS(names),         .read = read_register,
                                         .after_read = after_read, .forecast = forecast,
                                         .write = write_register,  .leaves_clocks = true};
