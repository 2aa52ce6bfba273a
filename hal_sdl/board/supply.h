// The power supply: main switch, battery pack, USB, their fuses and the measuring converter.
//
// Between two changes the voltage is a function of time alone, in integers, so it does not
// matter how often or in which slices anyone looks at it.
#pragma once

#include "pack.h"
#include "seeded.h"

#include <stdbool.h>
#include <stdint.h>

#define SUPPLY_MAX_MILLIVOLTS 100000 // bounds any voltage that is set, and the noise
#define SUPPLY_ADC_MAX 4095
#define SUPPLY_ADC_RANGE_MILLIVOLTS 9900

enum power_source {
    POWER_BATTERY,
    POWER_USB,
    POWER_OFF,
    POWER_SOURCE_COUNT
};

extern const char *const power_source_names[POWER_SOURCE_COUNT];

// Overrides the pack: a ramp to this voltage, which then holds.
struct forced_volts {
    int32_t cell_microvolts;
    int64_t over;    // the ramp's duration; 0 for a step
    int64_t lasting; // then back to what was before; 0 for no return
};

struct supply_override {
    struct forced_volts volts;
    int32_t from_microvolts;
    int64_t start, end; // not in force from `end` on
};

struct supply {
    enum power_source source;
    bool fuse_blown[POWER_SOURCE_COUNT];
    int32_t usb_millivolts;
    int32_t noise_millivolts;
    int32_t reversed_cells;
    struct pack_model pack;
    struct supply_override forced, dip;
    int32_t load_microamps; // what the device takes at 5 V
    int64_t drawn;          // from the pack, up to `drawn_at`
    int64_t drawn_at;
    struct seeded noise;
};

void supply_init(struct supply *supply, enum power_source source, struct seeded noise);

void supply_switch(struct supply *supply, int64_t now, enum power_source source);

// A new pack also ends forced voltages and reversed cells.
void supply_fit_pack(struct supply *supply, int64_t now, const struct pack_model *pack);
void supply_force(struct supply *supply, int64_t now, const struct forced_volts *volts);

// `mhz` is 0 while the device is off.
void supply_set_load(struct supply *supply, int64_t now, uint32_t mhz, bool backlight);

// Blows the fuse if the voltage is too high. Returns whether the device can run.
bool supply_check(struct supply *supply, int64_t now);

// The next time at which supply_check could answer differently, if nothing is changed before.
int64_t supply_next_check(const struct supply *supply, int64_t now);

// A quarter of the selected source's voltage; with the switch off, of the pack's.
int32_t supply_cell_microvolts(const struct supply *supply, int64_t now);

// The current taken from the selected source.
int32_t supply_microamps(const struct supply *supply);
int32_t supply_charge_ppm(const struct supply *supply, int64_t now);

// One conversion, with its noise.
uint32_t supply_read_adc(struct supply *supply, int64_t now);
