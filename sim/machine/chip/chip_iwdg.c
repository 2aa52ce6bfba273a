// The independent watchdog. The board does the counting down, and resets the chip.
#include "chip_parts.h"

#define IWDG_KR (CHIP_IWDG + 0)
#define IWDG_PR (CHIP_IWDG + 4)
#define IWDG_RLR (CHIP_IWDG + 8)

#define KEY_RELOAD 0xAAAAU
#define KEY_UNLOCK 0x5555U
#define KEY_START 0xCCCCU

#define OSCILLATOR_HZ 32000
#define FASTEST_OSCILLATOR_HZ 47000
#define RELOAD_MASK 0xFFFU
#define PRESCALER_MASK 7U
#define SLOWEST_PRESCALER 6U // 7 divides no further

static void reset(struct chip *chip, uint32_t start)
{
    (void)start;
    *chip_register(chip, IWDG_RLR) = RELOAD_MASK;
}

static int64_t period(struct chip *chip)
{
    uint32_t prescaler = *chip_register(chip, IWDG_PR);
    int64_t divider = INT64_C(4) << (prescaler < SLOWEST_PRESCALER ? prescaler : SLOWEST_PRESCALER);
    return (*chip_register(chip, IWDG_RLR) + 1) * divider * SECOND / OSCILLATOR_HZ;
}

static void check_in_time(struct chip *chip)
{
    const struct watchdog *watchdog = &chip->peripherals.watchdog;
    int64_t waited = chip->board->now - watchdog->reloaded_at;
    int64_t shortest = watchdog->period * OSCILLATOR_HZ / FASTEST_OSCILLATOR_HZ;
    if (waited >= shortest) {
        chip_warn(chip, RULE_WATCHDOG,
                  "The watchdog is reloaded after %.1f ms, but at 47 kHz it expires after %.1f ms",
                  in_microseconds(waited) / 1000, in_microseconds(shortest) / 1000);
    }
}

static void take_key(struct chip *chip, uint32_t key)
{
    struct watchdog *watchdog = &chip->peripherals.watchdog;
    watchdog->unlocked = key == KEY_UNLOCK;
    if (key != (watchdog->started ? KEY_RELOAD : KEY_START)) {
        return;
    }
    if (watchdog->started) {
        check_in_time(chip);
    }
    watchdog->started = true;
    watchdog->reloaded_at = chip->board->now;
    watchdog->period = period(chip);
    board_feed_watchdog(chip->board, watchdog->period);
}

static void write_register(struct chip *chip, uint32_t address, uint32_t value)
{
    if (address == IWDG_KR) {
        take_key(chip, value & 0xFFFF);
    } else if (!chip->peripherals.watchdog.unlocked) {
        chip_warn_of(chip, (struct breach){RULE_LOCKED, CHIP_IWDG, chip->access},
                     "The watchdog is set without the key 0x5555");
    } else if (address <= IWDG_RLR) {
        *chip_register(chip, address) = value & (address == IWDG_PR ? PRESCALER_MASK : RELOAD_MASK);
    }
}

// Kicks may be left out for half a period, which is in time at any speed of the oscillator.
static uint64_t may_repeat(struct chip *chip, uint32_t address, uint32_t value)
{
    if (address != IWDG_KR || value != KEY_RELOAD || !chip->peripherals.watchdog.started) {
        return 0;
    }
    uint64_t later = chip_tick_at(&chip->state.time, chip->board->now + period(chip) / 2);
    return (later - chip_present_tick(chip)) / TICKS_PER_INSTRUCTION;
}

static const char *const names[] = {"KR", "PR", "RLR", "SR"};

const struct model chip_iwdg_model = {REGISTERS(names), .reset = reset, .write = write_register,
                                      .may_repeat = may_repeat, .leaves_clocks = true};
