#include "battery.h"

#include "hal.h"
#include "millis.h"

#define CELLS 4
#define SAMPLE_PERIOD_MS 10
#define LOWEST_SAMPLE (CELLS * 900)
#define HIGHEST_SAMPLE (CELLS * 1350)
#define FNV_PRIME UINT32_C(16777619)

static uint16_t take_sample(struct battery *battery)
{
    uint32_t millivolts = hal_battery_millivolts();
    battery->noise = (battery->noise ^ millivolts) * FNV_PRIME;
    if (millivolts < LOWEST_SAMPLE) {
        return LOWEST_SAMPLE;
    }
    return millivolts < HIGHEST_SAMPLE ? (uint16_t)millivolts : HIGHEST_SAMPLE;
}

static void add_sample(struct battery *battery, uint16_t sample)
{
    battery->sum = battery->sum - battery->samples[battery->oldest] + sample;
    battery->samples[battery->oldest] = sample;
    battery->oldest = (battery->oldest + 1) % BATTERY_SAMPLES;
}

void battery_init(struct battery *battery)
{
    *battery = (struct battery){.next_sample_at = hal_millis()};
    for (uint32_t i = 0; i < BATTERY_SAMPLES; i++) {
        add_sample(battery, take_sample(battery));
    }
}

uint32_t battery_cell_millivolts(const struct battery *battery)
{
    uint32_t count = CELLS * BATTERY_SAMPLES;
    return (battery->sum + count / 2) / count;
}

void battery_service(struct battery *battery, uint32_t now)
{
    if (!millis_reached(now, battery->next_sample_at)) {
        return;
    }
    // Stays on the grid when a little late, and skips what a long pause has missed.
    uint32_t late = (now - battery->next_sample_at) % SAMPLE_PERIOD_MS;
    battery->next_sample_at = now - late + SAMPLE_PERIOD_MS;

    add_sample(battery, take_sample(battery));
    uint32_t millivolts = battery_cell_millivolts(battery);
    battery->weak = battery->weak ? millivolts < BATTERY_GOOD_AGAIN : millivolts <= BATTERY_WEAK;
    battery->failing |= millivolts <= BATTERY_FAILING;
}
