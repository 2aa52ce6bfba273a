// Reset and clock control. Oscillators and the PLL are ready the moment they are switched on.
#include "chip_state.h"

#define RCC_CR (CHIP_RCC + 0x00)
#define RCC_PLLCFGR (CHIP_RCC + 0x04)
#define RCC_CFGR (CHIP_RCC + 0x08)
#define RCC_BDCR (CHIP_RCC + 0x70)
#define RCC_CSR (CHIP_RCC + 0x74)

// Each ready bit is the one above its enable bit.
#define CR_INTERNAL_ON (1U << 0)
#define CR_CRYSTAL_ON (1U << 16)
#define CR_PLL_ON (1U << 24)
#define CR_AUDIO_PLL_ON (1U << 26)
#define SLOW_OSCILLATOR_ON 1U
#define CR_CRYSTAL_READY (CR_CRYSTAL_ON << 1)
#define PLLCFGR_FROM_CRYSTAL (1U << 22)
#define CSR_CLEAR_FLAGS (1U << 24)

#define CR_AT_RESET 0x83U
#define PLLCFGR_AT_RESET 0x24003010U

#define INTERNAL_HZ 16000000U
#define CRYSTAL_HZ 8000000U
#define MEGAHERTZ 1000000U

enum source {
    SOURCE_INTERNAL,
    SOURCE_CRYSTAL,
    SOURCE_PLL,
    SOURCE_MASK
};

static uint64_t pll_hz(uint32_t configuration)
{
    uint64_t source = configuration & PLLCFGR_FROM_CRYSTAL ? CRYSTAL_HZ : INTERNAL_HZ;
    uint32_t m = configuration & 0x3F;
    uint32_t n = configuration >> 6 & 0x1FF;
    uint32_t p = 2 * ((configuration >> 16 & 3) + 1);
    return m == 0 ? 0 : source * n / m / p;
}

static void set_clock(struct chip *chip)
{
    static const uint8_t core_divider_shifts[16] = {[8] = 1, 2, 3, 4, 6, 7, 8, 9};
    uint32_t selection = *chip_register(chip, RCC_CFGR);
    uint32_t pll = *chip_register(chip, RCC_PLLCFGR);
    bool internal = (selection & SOURCE_MASK) != SOURCE_CRYSTAL;
    uint64_t hz = internal ? INTERNAL_HZ : CRYSTAL_HZ;
    if ((selection & SOURCE_MASK) == SOURCE_PLL) {
        internal = !(pll & PLLCFGR_FROM_CRYSTAL);
        hz = pll_hz(pll);
    }
    hz >>= core_divider_shifts[selection >> 4 & 0xF];
    uint64_t true_hz = hz + (internal ? hz / BOARD_INTERNAL_OSCILLATOR_ERROR : 0);
    if (hz == 0 || true_hz > CHIP_FASTEST_HZ) {
        chip->state.failed = true;
        problem_set(&chip->state.failure, "the image chose an impossible clock (PLLCFGR 0x%08X)",
                    pll);
        return;
    }
    chip->state.time.hz = true_hz;
    chip->state.time.changed_tick = chip_tick(chip);
    chip->state.time.changed_at = chip->board->now;
    chip_systick_count_to(chip, chip_tick(chip));
    board_set_mhz(chip->board, hz < MEGAHERTZ ? 1 : (uint32_t)((hz + MEGAHERTZ / 2) / MEGAHERTZ));
}

void chip_rcc_reset(struct chip *chip)
{
    // Every reset pulls the reset pin low, and power-on passes through a brown-out.
    static const uint32_t flags[] = {
        [RESET_POWER_ON] = 0x0E000000,
        [RESET_WATCHDOG] = 0x24000000,
        [RESET_PIN] = 0x04000000,
        [RESET_SOFTWARE] = 0x14000000,
    };
    enum reset_cause cause = chip->board->reset_cause;
    chip->state.reset_flags =
        flags[cause] | (cause == RESET_POWER_ON ? 0 : chip->state.reset_flags);
    *chip_register(chip, RCC_CSR) = chip->state.reset_flags;
    *chip_register(chip, RCC_CR) = CR_AT_RESET;
    *chip_register(chip, RCC_PLLCFGR) = PLLCFGR_AT_RESET;
    set_clock(chip);
}

static uint32_t with_ready_bits(uint32_t value, uint32_t enable_bits)
{
    return (value & ~(enable_bits << 1)) | (value & enable_bits) << 1;
}

void chip_rcc_write(struct chip *chip, uint32_t address, uint32_t value)
{
    uint32_t *stored = chip_register(chip, address);
    switch (address) {
    case RCC_CR: {
        bool crystal_dead = chip->board->faults[FAULT_CLOCK] && !(*stored & CR_CRYSTAL_READY);
        value =
            with_ready_bits(value, CR_INTERNAL_ON | CR_CRYSTAL_ON | CR_PLL_ON | CR_AUDIO_PLL_ON);
        *stored = value & ~(crystal_dead ? CR_CRYSTAL_READY : 0);
        break;
    }
    case RCC_CFGR:
        *stored = (value & ~(SOURCE_MASK << 2U)) | (value & SOURCE_MASK) << 2;
        set_clock(chip);
        break;
    case RCC_BDCR:
        *stored = with_ready_bits(value, SLOW_OSCILLATOR_ON);
        break;
    case RCC_CSR:
        if (value & CSR_CLEAR_FLAGS) {
            chip->state.reset_flags = 0;
        }
        *stored = chip->state.reset_flags |
                  with_ready_bits(value & SLOW_OSCILLATOR_ON, SLOW_OSCILLATOR_ON);
        break;
    default:
        *stored = value;
    }
}

uint32_t chip_rcc_apb2_divider(struct chip *chip)
{
    uint32_t code = *chip_register(chip, RCC_CFGR) >> 13 & 7;
    return code < 4 ? 1 : 2U << (code - 4);
}
