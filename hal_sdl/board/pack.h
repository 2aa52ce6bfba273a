// Four AA cells in series: a discharge curve and an internal resistance.
//
// Charge counts the usable 90% of the capacity, so at 0 a cell has come down to about 1.0 V.
// It can go below 0, where the voltage collapses. Not modelled: temperature, self-discharge,
// recovery at rest, and cells that differ.
#pragma once

#include <stdint.h>

#define PACK_CELLS 4
#define PACK_FULL_PPM 1000000
#define PACK_MAX_CAPACITY_MAH 100000
#define PACK_MAX_CELL_MILLIOHMS 100000

enum cell_type {
    CELL_NIMH,
    CELL_ALKALINE,
    CELL_TYPE_COUNT
};

extern const char *const cell_type_names[CELL_TYPE_COUNT];

struct pack_model {
    enum cell_type type;
    int32_t capacity_mah; // at least 1
    int32_t charge_ppm;   // millionths, when fitted
    int32_t cell_milliohms;
};

// A full pack of 2200 mAh, with the resistance usual for the type.
struct pack_model pack_default(enum cell_type type);

// The charge left after this much was drawn, in microampere-microseconds.
int32_t pack_charge_ppm(const struct pack_model *pack, int64_t drawn);

int32_t pack_cell_microvolts(const struct pack_model *pack, int32_t charge_ppm, int32_t microamps);
