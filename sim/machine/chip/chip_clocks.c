#include "chip_clocks.h"

#define PLLCFGR_FROM_CRYSTAL (1U << 22)
#define CFGR_DIVIDERS 0xFCF0U

#define INTERNAL_HZ 16000000U
#define RATED_HZ (BOARD_RATED_MHZ * 1000000U)
#define PLL_LOWEST_INPUT_HZ 950000U
#define PLL_HIGHEST_INPUT_HZ 2100000U
#define VCO_LOWEST_HZ 100000000U
#define VCO_HIGHEST_HZ 432000000U
#define PLL_LOCK_TIME (300 * MICROSECOND)
#define DIVIDER_DELAY_CYCLES 16U

struct pll {
    bool from_crystal;
    uint64_t input_hz, vco_hz, output_hz;
};

static struct pll read_pll(struct chip *chip)
{
    uint32_t setting = *chip_register(chip, RCC_PLLCFGR);
    struct pll pll = {.from_crystal = (setting & PLLCFGR_FROM_CRYSTAL) != 0};
    uint64_t source = pll.from_crystal ? CRYSTAL_HZ : INTERNAL_HZ;
    uint32_t m = setting & 0x3F;
    uint32_t n = setting >> 6 & 0x1FF;
    uint32_t p = 2 * ((setting >> 16 & 3) + 1);
    if (m != 0) {
        pll.input_hz = source / m;
        pll.vco_hz = source * n / m;
        pll.output_hz = pll.vco_hz / p;
    }
    return pll;
}

bool chip_clocks_use_crystal(struct chip *chip, uint32_t cfgr)
{
    enum clock_source source = cfgr & SOURCE_MASK;
    return source == SOURCE_PLL ? read_pll(chip).from_crystal : source == SOURCE_CRYSTAL;
}

uint64_t chip_clocks_core_hz(struct chip *chip, uint32_t cfgr)
{
    static const uint8_t divider_shifts[16] = {[8] = 1, 2, 3, 4, 6, 7, 8, 9};
    uint64_t hz = (cfgr & SOURCE_MASK) == SOURCE_CRYSTAL ? CRYSTAL_HZ : INTERNAL_HZ;
    if ((cfgr & SOURCE_MASK) == SOURCE_PLL) {
        hz = read_pll(chip).output_hz;
    }
    return hz >> divider_shifts[cfgr >> 4 & 0xF];
}

uint32_t chip_clocks_bus_divider(uint32_t cfgr, enum gate_register bus)
{
    uint32_t code = cfgr >> (bus == APB1 ? 10 : 13) & 7;
    return code < 4 ? 1 : 2U << (code - 4);
}

uint32_t chip_clocks_limit(const struct chip *chip, uint32_t rated_hz)
{
    uint64_t core_hz = chip->peripherals.clocks.core_hz;
    return core_hz > RATED_HZ ? (uint32_t)((rated_hz * core_hz + RATED_HZ - 1) / RATED_HZ)
                              : rated_hz;
}

// --- Oscillators and the PLL

static void check_running(struct chip *chip, bool crystal, const char *user)
{
    uint32_t ready = (crystal ? CR_CRYSTAL_ON : CR_INTERNAL_ON) << 1;
    if (!(*chip_register(chip, RCC_CR) & ready)) {
        chip_warn(chip, RULE_CLOCK_SOURCE, "%s is to run on the %s, which is not running", user,
                  crystal ? "crystal (HSE)" : "internal oscillator (HSI)");
    }
}

static void check_pll_setting(struct chip *chip)
{
    struct pll pll = read_pll(chip);
    check_running(chip, pll.from_crystal, "The PLL");
    if (pll.input_hz < PLL_LOWEST_INPUT_HZ || pll.input_hz > PLL_HIGHEST_INPUT_HZ) {
        chip_warn(chip, RULE_PLL_INPUT, "The PLL's input is %g MHz, outside 0.95 to 2.1 MHz",
                  in_mhz(pll.input_hz));
    }
    bool overclocks = pll.output_hz > RATED_HZ && pll.vco_hz / 2 == pll.output_hz;
    if (pll.vco_hz < VCO_LOWEST_HZ || (pll.vco_hz > VCO_HIGHEST_HZ && !overclocks)) {
        chip_warn(chip, RULE_PLL_VCO, "The PLL's VCO runs at %g MHz, outside 100 to 432 MHz",
                  in_mhz(pll.vco_hz));
    }
}

static void check_core_source(struct chip *chip)
{
    uint32_t cfgr = *chip_register(chip, RCC_CFGR);
    if ((cfgr & SOURCE_MASK) == SOURCE_PLL && !chip_rcc_pll_is_on(chip)) {
        chip_warn(chip, RULE_CLOCK_SOURCE, "The core is to run on the PLL, which is off");
    } else {
        check_running(chip, chip_clocks_use_crystal(chip, cfgr), "The core");
    }
}

void chip_clocks_check_cr(struct chip *chip, uint32_t before)
{
    uint32_t cr = *chip_register(chip, RCC_CR);
    if (cr & ~before & CR_PLL_ON) {
        chip->peripherals.clocks.pll_started_at = chip->board->now;
        chip->peripherals.clocks.pll_seen_ready = false;
        check_pll_setting(chip);
    }
    if (before & ~cr) {
        check_core_source(chip);
    }
}

void chip_clocks_check_pllcfgr(struct chip *chip, uint32_t before)
{
    if (chip_rcc_pll_is_on(chip) && *chip_register(chip, RCC_PLLCFGR) != before) {
        chip_warn(chip, RULE_PLL_CHANGE, "The PLL's setting is changed while it is on");
        check_pll_setting(chip);
    }
}

// The model locks at once, so what counts is whether the program has looked, or waited long enough.
static void check_lock(struct chip *chip)
{
    const struct clocks *clocks = &chip->peripherals.clocks;
    int64_t waited = chip->board->now - clocks->pll_started_at;
    if (chip_rcc_pll_is_on(chip) && !clocks->pll_seen_ready && waited < PLL_LOCK_TIME) {
        chip_warn(chip, RULE_PLL_LOCK,
                  "The PLL is selected %.1f us after it was switched on, with no look at PLLRDY; "
                  "it may need 300 us",
                  in_microseconds(waited));
    }
}

// --- The buses

static const struct bus {
    const char *name;
    enum gate_register gate;
    uint32_t rated_hz;
    enum rule rule;
} buses[] = {
    {"APB1", APB1, 42000000, RULE_APB1_CLOCK},
    {"APB2", APB2, 84000000, RULE_APB2_CLOCK},
};

static uint64_t bus_hz(struct chip *chip, const struct bus *bus, uint32_t cfgr)
{
    return chip_clocks_core_hz(chip, cfgr) / chip_clocks_bus_divider(cfgr, bus->gate);
}

// `unsettled` has the new source, but the dividers that may still be in force.
static void check_bus(struct chip *chip, const struct bus *bus, uint32_t cfgr, uint32_t unsettled)
{
    uint32_t limit = chip_clocks_limit(chip, bus->rated_hz);
    if (bus_hz(chip, bus, cfgr) > limit) {
        chip_warn(chip, bus->rule, "%s runs at %g MHz, above its limit of %g MHz", bus->name,
                  in_mhz(bus_hz(chip, bus, cfgr)), in_mhz(limit));
    } else if (bus_hz(chip, bus, unsettled) > limit) {
        chip_warn(chip, RULE_DIVIDERS,
                  "The clock is switched before the new dividers have settled; with the old ones "
                  "%s runs at %g MHz",
                  bus->name, in_mhz(bus_hz(chip, bus, unsettled)));
    }
}

// Returns the dividers that may still be in force.
static uint32_t follow_dividers(struct chip *chip, uint32_t before, uint32_t cfgr)
{
    struct clocks *clocks = &chip->peripherals.clocks;
    if (chip_tick(chip) >= clocks->dividers_settle_at) {
        clocks->old_dividers = before;
    }
    if ((before ^ cfgr) & CFGR_DIVIDERS) {
        clocks->dividers_settle_at =
            chip_tick(chip) + (uint64_t)DIVIDER_DELAY_CYCLES * TICKS_PER_CYCLE;
    }
    return clocks->old_dividers & CFGR_DIVIDERS;
}

void chip_clocks_check_cfgr(struct chip *chip, uint32_t before)
{
    uint32_t cfgr = *chip_register(chip, RCC_CFGR);
    uint32_t old_dividers = follow_dividers(chip, before, cfgr);
    bool switches = ((before ^ cfgr) & SOURCE_MASK) != 0;
    if (switches) {
        check_core_source(chip);
    }
    if (switches && (cfgr & SOURCE_MASK) == SOURCE_PLL) {
        check_lock(chip);
    }
    for (size_t i = 0; i < COUNT_OF(buses); i++) {
        check_bus(chip, &buses[i], cfgr, switches ? (cfgr & ~CFGR_DIVIDERS) | old_dividers : cfgr);
    }
    chip_flash_check_wait_states(chip);
    chip_pwr_check_core_clock(chip);
}
