// What each event of the mate solver costs on the Cortex-M4, in cycles.
// Measured, and written here, by scripts/calibrate.sh.
#pragma once

#define MATE_COST_PLAY 649
#define MATE_COST_GENERATE 1076
#define MATE_COST_SORT 108
#define MATE_COST_TEST 582
#define MATE_COST_PROBE 1293
#define MATE_COST_CLEAR 7
