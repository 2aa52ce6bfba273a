// What each event of the mate solver costs on the Cortex-M4, in cycles.
// Measured, and written here, by scripts/calibrate.sh.
#pragma once

#define MATE_COST_PLAY 648
#define MATE_COST_GENERATE 1069
#define MATE_COST_SORT 109
#define MATE_COST_TEST 583
#define MATE_COST_PROBE 1299
#define MATE_COST_CLEAR 7
