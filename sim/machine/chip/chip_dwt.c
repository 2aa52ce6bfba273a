// The debug unit's cycle counter, which counts in sleep too. It stops when it is disabled. Until it
// is first enabled it counts anyway, so that a program that forgot to gets on, with a warning.
#include "chip_parts.h"

#define DWT_CTRL (CHIP_DWT + 0)
#define DWT_CYCCNT (CHIP_DWT + 4)

#define CTRL_COUNT 1U
#define DEMCR_TRACE (1U << 24)

// A stopwatch is read a few times after it was stopped. A delay never ceases to.
#define MOST_STALE_READS 1000

static uint32_t cycles(const struct chip *chip)
{
    return (uint32_t)(chip_tick(chip) / TICKS_PER_CYCLE);
}

static bool is_enabled(const struct dwt *dwt)
{
    return (dwt->demcr & DEMCR_TRACE) && (dwt->control & CTRL_COUNT);
}

static uint32_t count(const struct chip *chip)
{
    const struct dwt *dwt = &chip->peripherals.dwt;
    return dwt->stopped ? dwt->held : cycles(chip) + dwt->offset;
}

static uint32_t read_register(struct chip *chip, uint32_t address)
{
    if (address == DWT_CYCCNT) {
        return count(chip);
    }
    const struct dwt *dwt = &chip->peripherals.dwt;
    return address == CHIP_DEMCR ? dwt->demcr : dwt->control;
}

static void after_read(struct chip *chip, uint32_t address)
{
    struct dwt *dwt = &chip->peripherals.dwt;
    if (address == DWT_CYCCNT && !is_enabled(dwt) &&
        (!dwt->stopped || ++dwt->stale_reads > MOST_STALE_READS)) {
        chip_warn(chip, RULE_CYCLE_COUNTER, "The cycle counter is read while %s is 0",
                  dwt->demcr & DEMCR_TRACE ? "CYCCNTENA in DWT_CTRL" : "TRCENA in DEMCR");
    }
}

static void write_register(struct chip *chip, uint32_t address, uint32_t value)
{
    struct dwt *dwt = &chip->peripherals.dwt;
    bool was_enabled = is_enabled(dwt);
    dwt->held = count(chip);
    if (address == DWT_CYCCNT) {
        dwt->held = value;
    } else if (address == DWT_CTRL) {
        dwt->control = value;
    } else if (address == CHIP_DEMCR) {
        dwt->demcr = value;
    }
    dwt->stopped = (dwt->stopped || was_enabled) && !is_enabled(dwt);
    dwt->offset = dwt->held - cycles(chip);
    dwt->stale_reads = 0;
}

static struct cpu_forecast forecast(struct chip *chip, uint32_t address)
{
    if (address != DWT_CYCCNT) {
        return STEADY;
    }
    struct cpu_forecast counting = {UINT64_MAX, COUNTER_SPEED(TICKS_PER_CYCLE)};
    return is_enabled(&chip->peripherals.dwt) ? counting : UNKNOWN;
}

static const char *const names[] = {"CTRL", "CYCCNT"};

const struct model chip_dwt_model = {REGISTERS(names),         .read = read_register,
                                     .after_read = after_read, .forecast = forecast,
                                     .write = write_register,  .leaves_clocks = true};
