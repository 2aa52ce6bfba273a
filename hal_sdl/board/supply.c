#include "supply.h"

#include "virtual_time.h"

#include <stddef.h>

#define USB_MILLIVOLTS 5000
#define LOWEST_CELL_MICROVOLTS 500000
#define FUSE_CELL_MICROVOLTS (7500000 / PACK_CELLS)
#define BACKLIGHT_MICROAMPS 28000
#define WAITING_MICROAMPS 18000
#define CONVERTER_EFFICIENCY_PERCENT 94

// Any pack is long dead by then, and the sums cannot overflow before.
#define LONGEST_DRAIN (365 * DAY)
#define MOST_DRAWN (INT64_MAX / 4)

const char *const power_source_names[POWER_SOURCE_COUNT] = {"battery", "usb", "off"};

// Straight lines join these points, and the last one goes on.
static const struct {
    int32_t mhz;
    int32_t microamps;
} currents[] = {
    {0, WAITING_MICROAMPS}, {18, WAITING_MICROAMPS}, {144, 70000}, {168, 81000},
    {200, 93000},           {240, 107000},
};

static int32_t processor_microamps(int32_t mhz)
{
    size_t high = 1;
    while (currents[high].mhz < mhz && high + 1 < sizeof currents / sizeof currents[0]) {
        high++;
    }
    size_t low = high - 1;
    return currents[low].microamps + (currents[high].microamps - currents[low].microamps) *
                                         (mhz - currents[low].mhz) /
                                         (currents[high].mhz - currents[low].mhz);
}

static int32_t pack_microamps(int32_t load_microamps)
{
    return load_microamps * 100 / CONVERTER_EFFICIENCY_PERCENT;
}

int32_t supply_microamps(const struct supply *supply)
{
    int32_t load = supply->load_microamps;
    return supply->source == POWER_BATTERY ? pack_microamps(load) : load;
}

static int64_t drawn_by(const struct supply *supply, int64_t now)
{
    if (supply->source != POWER_BATTERY) {
        return supply->drawn;
    }
    int64_t microseconds = time_earlier(now - supply->drawn_at, LONGEST_DRAIN) / MICROSECOND;
    int64_t more = microseconds * supply_microamps(supply);
    return more < MOST_DRAWN - supply->drawn ? supply->drawn + more : MOST_DRAWN;
}

// Call before the current changes.
static void settle_drain(struct supply *supply, int64_t now)
{
    supply->drawn = drawn_by(supply, now);
    supply->drawn_at = now;
}

int32_t supply_charge_ppm(const struct supply *supply, int64_t now)
{
    return pack_charge_ppm(&supply->pack, drawn_by(supply, now));
}

static int32_t override_microvolts(const struct supply_override *override, int64_t now)
{
    int64_t passed = now - override->start;
    int64_t over = override->volts.over;
    if (passed >= over) {
        return override->volts.cell_microvolts;
    }
    while (over > INT32_MAX) { // keeps the product below within 64 bits
        over /= 2;
        passed /= 2;
    }
    int64_t change = override->volts.cell_microvolts - override->from_microvolts;
    return override->from_microvolts + (int32_t)(change * passed / over);
}

static int32_t one_cell_microvolts(const struct supply *supply, int64_t now)
{
    if (now < supply->dip.end) {
        return override_microvolts(&supply->dip, now);
    }
    if (now < supply->forced.end) {
        return override_microvolts(&supply->forced, now);
    }
    // A device that is switched on but not running keeps trying to start, which is a load too.
    int32_t load = supply->load_microamps > 0 ? supply->load_microamps : WAITING_MICROAMPS;
    return pack_cell_microvolts(&supply->pack, supply_charge_ppm(supply, now),
                                supply->source == POWER_BATTERY ? pack_microamps(load) : 0);
}

int32_t supply_cell_microvolts(const struct supply *supply, int64_t now)
{
    if (supply->source == POWER_USB) {
        return supply->usb_millivolts * (1000 / PACK_CELLS);
    }
    int32_t working_cells = PACK_CELLS - 2 * supply->reversed_cells;
    return working_cells > 0 ? one_cell_microvolts(supply, now) * working_cells / PACK_CELLS : 0;
}

void supply_init(struct supply *supply, enum power_source source, struct seeded noise)
{
    *supply = (struct supply){
        .source = source,
        .usb_millivolts = USB_MILLIVOLTS,
        .pack = pack_default(CELL_NIMH),
        .noise = noise,
    };
}

void supply_switch(struct supply *supply, int64_t now, enum power_source source)
{
    settle_drain(supply, now);
    supply->source = source;
}

void supply_fit_pack(struct supply *supply, int64_t now, const struct pack_model *pack)
{
    supply->pack = *pack;
    supply->drawn = 0;
    supply->drawn_at = now;
    supply->forced.end = 0;
    supply->dip.end = 0;
    supply->reversed_cells = 0;
}

void supply_force(struct supply *supply, int64_t now, const struct forced_volts *volts)
{
    struct supply_override override = {*volts, one_cell_microvolts(supply, now), now, NEVER};
    if (volts->lasting > 0) {
        override.end = time_earlier(now + volts->over, NEVER) + volts->lasting;
        supply->dip = override;
    } else {
        supply->forced = override;
        supply->dip.end = 0;
    }
}

void supply_set_load(struct supply *supply, int64_t now, uint32_t mhz, bool backlight)
{
    settle_drain(supply, now);
    supply->load_microamps =
        mhz > 0 ? processor_microamps((int32_t)mhz) + (backlight ? BACKLIGHT_MICROAMPS : 0) : 0;
}

enum level {
    TOO_LOW,
    USABLE,
    TOO_HIGH
};

static bool is_connected(const struct supply *supply)
{
    return supply->source != POWER_OFF && !supply->fuse_blown[supply->source];
}

static enum level level_at(const struct supply *supply, int64_t now)
{
    int32_t microvolts = is_connected(supply) ? supply_cell_microvolts(supply, now) : 0;
    if (microvolts < LOWEST_CELL_MICROVOLTS) {
        return TOO_LOW;
    }
    return microvolts > FUSE_CELL_MICROVOLTS ? TOO_HIGH : USABLE;
}

bool supply_check(struct supply *supply, int64_t now)
{
    enum level level = level_at(supply, now);
    if (level == TOO_HIGH) {
        supply->fuse_blown[supply->source] = true;
    }
    return level == USABLE;
}

int64_t supply_next_check(const struct supply *supply, int64_t now)
{
    // Up to the end of a dip the voltage moves one way only, so a crossing can be bisected.
    int64_t end = now < supply->dip.end ? time_earlier(supply->dip.end, NEVER) : NEVER;
    enum level level = level_at(supply, now);
    if (level_at(supply, end - 1) == level) {
        return end;
    }
    int64_t same = now;
    int64_t different = end - 1;
    while (different - same > 1) {
        int64_t middle = same + (different - same) / 2;
        if (level_at(supply, middle) == level) {
            same = middle;
        } else {
            different = middle;
        }
    }
    return different;
}

uint32_t supply_read_adc(struct supply *supply, int64_t now)
{
    int64_t microvolts = (int64_t)supply_cell_microvolts(supply, now) * PACK_CELLS;
    microvolts += INT64_C(1000) * seeded_between(&supply->noise, -supply->noise_millivolts,
                                                 supply->noise_millivolts);
    int64_t range = INT64_C(1000) * SUPPLY_ADC_RANGE_MILLIVOLTS;
    int64_t code = (microvolts * SUPPLY_ADC_MAX + range / 2) / range;
    code += seeded_between(&supply->noise, -1, 1);
    if (code < 0) {
        return 0;
    }
    return code < SUPPLY_ADC_MAX ? (uint32_t)code : SUPPLY_ADC_MAX;
}
