// The independent watchdog. The board does the counting down, and resets the chip.
#include "chip_state.h"

#define IWDG_KR (CHIP_IWDG + 0)
#define IWDG_PR (CHIP_IWDG + 4)
#define IWDG_RLR (CHIP_IWDG + 8)

#define KEY_RELOAD 0xAAAAU
#define KEY_UNLOCK 0x5555U
#define KEY_START 0xCCCCU

#define OSCILLATOR_HZ 32000
#define RELOAD_MASK 0xFFFU
#define PRESCALER_MASK 7U
#define SLOWEST_PRESCALER 6U // 7 divides no further

void chip_iwdg_reset(struct chip *chip)
{
    *chip_register(chip, IWDG_RLR) = RELOAD_MASK;
}

static int64_t period(struct chip *chip)
{
    uint32_t prescaler = *chip_register(chip, IWDG_PR);
    int64_t divider = INT64_C(4) << (prescaler < SLOWEST_PRESCALER ? prescaler : SLOWEST_PRESCALER);
    return (*chip_register(chip, IWDG_RLR) + 1) * divider * SECOND / OSCILLATOR_HZ;
}

static void take_key(struct chip *chip, uint32_t key)
{
    struct peripherals *state = &chip->peripherals;
    bool starts = key == KEY_START && !state->watchdog_started;
    state->watchdog_unlocked = key == KEY_UNLOCK;
    state->watchdog_started |= starts;
    if (starts || (key == KEY_RELOAD && state->watchdog_started)) {
        board_feed_watchdog(chip->board, period(chip));
    }
}

void chip_iwdg_write(struct chip *chip, uint32_t address, uint32_t value)
{
    if (address == IWDG_KR) {
        take_key(chip, value & 0xFFFF);
    } else if (chip->peripherals.watchdog_unlocked && address <= IWDG_RLR) {
        *chip_register(chip, address) = value & (address == IWDG_PR ? PRESCALER_MASK : RELOAD_MASK);
    }
}
