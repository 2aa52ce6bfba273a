// Reset and clock control. Oscillators and the PLL are ready the moment they are switched on.
#include "chip_clocks.h"

#define RCC_BDCR (CHIP_RCC + 0x70)
#define RCC_CSR (CHIP_RCC + 0x74)
#define RCC_AHB1LPENR (CHIP_RCC + 0x50)
#define RCC_AHB2LPENR (CHIP_RCC + 0x54)
#define RCC_APB1LPENR (CHIP_RCC + 0x60)
#define RCC_APB2LPENR (CHIP_RCC + 0x64)
#define RESETS_BELOW_GATES 0x20U // from RCC_AHB1RSTR to RCC_AHB1ENR

#define CR_AUDIO_PLL_ON (1U << 26)
#define CR_CRYSTAL_READY (CR_CRYSTAL_ON << 1)
#define CR_ENABLE_BITS (CR_INTERNAL_ON | CR_CRYSTAL_ON | CR_PLL_ON | CR_AUDIO_PLL_ON)
#define SLOW_OSCILLATOR_ON 1U
#define BDCR_RTC_ON (1U << 15)
#define BDCR_RESET (1U << 16)
#define CSR_CLEAR_FLAGS (1U << 24)

// The modelled parts that go on working while the CPU sleeps: the timers, USART1 and ADC1.
#define APB1_WORKERS 0x000001FFU
#define APB2_WORKERS 0x00070113U

#define SLOW_CRYSTAL_HZ 32768U
#define SLOW_INTERNAL_HZ 32000U
#define MEGAHERTZ 1000000U

// --- What the other parts ask

uint32_t chip_rcc_bus_divider(struct chip *chip, enum gate_register bus)
{
    return chip_clocks_bus_divider(*chip_register(chip, RCC_CFGR), bus);
}

uint32_t chip_rcc_bus_hz(struct chip *chip, enum gate_register bus)
{
    return chip->peripherals.clocks.core_hz / chip_rcc_bus_divider(chip, bus);
}

uint32_t chip_rcc_rtc_hz(struct chip *chip)
{
    uint32_t bdcr = chip->state.backup.bdcr;
    uint32_t divider = *chip_register(chip, RCC_CFGR) >> 16 & 0x1F;
    bool has_crystal = (*chip_register(chip, RCC_CR) & CR_CRYSTAL_READY) && divider >= 2;
    const uint32_t choices[] = {
        0,
        bdcr & SLOW_OSCILLATOR_ON ? SLOW_CRYSTAL_HZ : 0,
        *chip_register(chip, RCC_CSR) & SLOW_OSCILLATOR_ON ? SLOW_INTERNAL_HZ : 0,
        has_crystal ? CRYSTAL_HZ / divider : 0,
    };
    return bdcr & BDCR_RTC_ON ? choices[bdcr >> 8 & 3] : 0;
}

bool chip_rcc_pll_is_on(struct chip *chip)
{
    return (*chip_register(chip, RCC_CR) & CR_PLL_ON) != 0;
}

static uint32_t *closed_gates(struct chip *chip, uint32_t gate)
{
    return &chip->peripherals.clocks.closed_gates[(gate - AHB1) / 4];
}

bool chip_rcc_has_halted(struct chip *chip, const struct part *part)
{
    return (*closed_gates(chip, part->gate) >> part->gate_bit & 1) != 0;
}

// --- Changing the clock

static void apply_clock(struct chip *chip)
{
    uint32_t cfgr = *chip_register(chip, RCC_CFGR);
    uint64_t hz = chip_clocks_core_hz(chip, cfgr);
    uint64_t error = chip_clocks_use_crystal(chip, cfgr) ? 0 : hz / BOARD_INTERNAL_OSCILLATOR_ERROR;
    if (hz == 0 || hz + error > CHIP_FASTEST_HZ) {
        chip->state.failed = true;
        problem_set(&chip->state.failure, "the image chose an impossible clock (PLLCFGR 0x%08X)",
                    *chip_register(chip, RCC_PLLCFGR));
        return;
    }
    chip->peripherals.clocks.core_hz = (uint32_t)hz;
    chip_time_set_speed(&chip->state.time, hz + error, chip_tick(chip), chip->board->now);
    chip_systick_count_to(chip, chip_tick(chip));
    board_set_mhz(chip->board, hz < MEGAHERTZ ? 1 : (uint32_t)((hz + MEGAHERTZ / 2) / MEGAHERTZ));
}

static uint32_t with_ready_bits(uint32_t value, uint32_t enable_bits)
{
    return (value & ~(enable_bits << 1)) | (value & enable_bits) << 1;
}

static void select_clock(struct chip *chip, uint32_t cfgr)
{
    *chip_register(chip, RCC_CFGR) = (cfgr & ~(SOURCE_MASK << 2U)) | (cfgr & SOURCE_MASK) << 2;
    apply_clock(chip);
}

// The chip comes out of stop mode on its internal oscillator, with the crystal and the PLLs off.
void chip_rcc_set_stop_mode(struct chip *chip, bool stopped)
{
    uint32_t *cr = chip_register(chip, RCC_CR);
    chip_timers_update(chip);
    chip_usart_check_clock_change(chip);
    chip->peripherals.in_stop_mode = stopped;
    *cr = with_ready_bits((*cr & ~CR_ENABLE_BITS) | CR_INTERNAL_ON, CR_ENABLE_BITS);
    select_clock(chip, *chip_register(chip, RCC_CFGR) & ~(uint32_t)SOURCE_MASK);
    chip_timers_update(chip);
    chip_rtc_update(chip);
}

// --- The registers

static void reset(struct chip *chip, uint32_t start)
{
    // Every reset pulls the reset pin low, and power-on passes through a brown-out.
    static const uint32_t flags[] = {
        [RESET_POWER_ON] = 0x0E000000,
        [RESET_WATCHDOG] = 0x24000000,
        [RESET_PIN] = 0x04000000,
        [RESET_SOFTWARE] = 0x14000000,
    };
    static const struct {
        uint32_t address, value;
    } first_values[] = {
        {RCC_CR, 0x83},
        {RCC_PLLCFGR, 0x24003010},
        {CHIP_RCC + AHB1, 0x00100000},
        {RCC_AHB1LPENR, 0x7E6791FF},
        {RCC_AHB2LPENR, 0xF1},
        {RCC_APB1LPENR, 0x36FEC9FF},
        {RCC_APB2LPENR, 0x00075F33},
    };
    (void)start;
    enum reset_cause cause = chip->board->reset_cause;
    chip->state.reset_flags =
        flags[cause] | (cause == RESET_POWER_ON ? 0 : chip->state.reset_flags);
    *chip_register(chip, RCC_CSR) = chip->state.reset_flags;
    for (size_t i = 0; i < COUNT_OF(first_values); i++) {
        *chip_register(chip, first_values[i].address) = first_values[i].value;
    }
    apply_clock(chip);
}

static uint32_t read_register(struct chip *chip, uint32_t address)
{
    return address == RCC_BDCR ? chip->state.backup.bdcr : *chip_register(chip, address);
}

static void after_read(struct chip *chip, uint32_t address)
{
    chip->peripherals.clocks.pll_seen_ready |= address == RCC_CR;
}

static void write_cr(struct chip *chip, uint32_t value)
{
    uint32_t before = *chip_register(chip, RCC_CR);
    bool crystal_dead = chip->board->faults[FAULT_CLOCK] && !(before & CR_CRYSTAL_READY);
    *chip_register(chip, RCC_CR) =
        with_ready_bits(value, CR_ENABLE_BITS) & ~(crystal_dead ? CR_CRYSTAL_READY : 0);
    chip_clocks_check_cr(chip, before);
}

static void write_cfgr(struct chip *chip, uint32_t value)
{
    uint32_t before = *chip_register(chip, RCC_CFGR);
    uint32_t apb2_hz = chip_rcc_bus_hz(chip, APB2);
    select_clock(chip, value);
    if (!chip->state.failed) {
        chip_clocks_check_cfgr(chip, before);
    }
    if (chip_rcc_bus_hz(chip, APB2) != apb2_hz) {
        chip_usart_check_clock_change(chip);
    }
}

static void write_bdcr(struct chip *chip, uint32_t value)
{
    chip_backup_check_unlocked(chip);
    if (value & BDCR_RESET) {
        chip_backup_clear_domain(chip);
        value = BDCR_RESET;
    }
    chip->state.backup.bdcr = with_ready_bits(value, SLOW_OSCILLATOR_ON);
}

static void write_csr(struct chip *chip, uint32_t value)
{
    if (value & CSR_CLEAR_FLAGS) {
        chip->state.reset_flags = 0;
    }
    *chip_register(chip, RCC_CSR) =
        chip->state.reset_flags | with_ready_bits(value & SLOW_OSCILLATOR_ON, SLOW_OSCILLATOR_ON);
}

static void check_clocked_in_sleep(struct chip *chip, enum gate_register bus, uint32_t workers)
{
    uint32_t running = *chip_register(chip, CHIP_RCC + bus) & workers;
    if (running & ~*chip_register(chip, bus == APB1 ? RCC_APB1LPENR : RCC_APB2LPENR)) {
        chip_warn_of(chip, (struct breach){RULE_UNMODELLED, CHIP_RCC, chip->access},
                     "Stopping the clock of a timer, USART1 or ADC1 in sleep is not modelled");
    }
}

static void write_other(struct chip *chip, uint32_t address, uint32_t value)
{
    uint32_t offset = address - CHIP_RCC;
    uint32_t before = *chip_register(chip, address);
    *chip_register(chip, address) = value;
    if (address == RCC_PLLCFGR) {
        chip_clocks_check_pllcfgr(chip, before);
    } else if (offset >= AHB1 && offset <= APB2) {
        *closed_gates(chip, offset) = (*closed_gates(chip, offset) | before) & ~value;
    } else if (offset + RESETS_BELOW_GATES >= AHB1 && offset + RESETS_BELOW_GATES <= APB2) {
        chip_parts_reset_some(chip, offset + RESETS_BELOW_GATES, value | before);
    }
    check_clocked_in_sleep(chip, APB1, APB1_WORKERS);
    check_clocked_in_sleep(chip, APB2, APB2_WORKERS);
}

static void write_register(struct chip *chip, uint32_t address, uint32_t value)
{
    chip_timers_update(chip);
    switch (address) {
    case RCC_CR:
        write_cr(chip, value);
        break;
    case RCC_CFGR:
        write_cfgr(chip, value);
        break;
    case RCC_BDCR:
        write_bdcr(chip, value);
        break;
    case RCC_CSR:
        write_csr(chip, value);
        break;
    default:
        write_other(chip, address, value);
    }
    chip_timers_update(chip);
    chip_rtc_update(chip);
}

static struct cpu_forecast forecast(struct chip *chip, uint32_t address)
{
    (void)chip;
    (void)address;
    return STEADY;
}

static const char *const names[] = {
    "CR",        "PLLCFGR",   "CFGR",     "CIR",       "AHB1RSTR",  "AHB2RSTR",  "AHB3RSTR",
    NULL,        "APB1RSTR",  "APB2RSTR", NULL,        NULL,        "AHB1ENR",   "AHB2ENR",
    "AHB3ENR",   NULL,        "APB1ENR",  "APB2ENR",   NULL,        NULL,        "AHB1LPENR",
    "AHB2LPENR", "AHB3LPENR", NULL,       "APB1LPENR", "APB2LPENR", NULL,        NULL,
    "BDCR",      "CSR",       NULL,       NULL,        "SSCGR",     "PLLI2SCFGR"};

static const struct omission omissions[] = {
    {0x00, 1U << 18, "bypass of the crystal"},
    {0x0C, 0x3F00, "interrupt"},
    {0x80, 1U << 31, "spread spectrum"},
    {0},
};

const struct model chip_rcc_model = {
    REGISTERS(names),     .reset = reset,          .read = read_register,  .after_read = after_read,
    .forecast = forecast, .write = write_register, .omissions = omissions,
};
