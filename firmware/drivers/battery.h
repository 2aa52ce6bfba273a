// The battery monitor: the mean of the last 64 samples, taken 10 ms apart.
//
// Each sample is clamped first, so that neither a short dip nor a high supply can drag the mean
// far. It cannot tell USB from batteries.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define BATTERY_SAMPLES 64

// Millivolts a cell.
#define BATTERY_GOOD_AGAIN 1150
#define BATTERY_ENOUGH_FOR_A_GAME 1100
#define BATTERY_WEAK 1060
#define BATTERY_FAILING 1000

struct battery {
    uint16_t samples[BATTERY_SAMPLES]; // of the whole pack
    uint32_t sum;
    uint32_t oldest;
    uint32_t next_sample_at;
    uint32_t noise; // all readings so far, stirred together
    bool weak;      // from BATTERY_WEAK down, until BATTERY_GOOD_AGAIN
    bool failing;   // from BATTERY_FAILING down, for good
};

void battery_init(struct battery *battery);
void battery_service(struct battery *battery, uint32_t now);
uint32_t battery_cell_millivolts(const struct battery *battery);
