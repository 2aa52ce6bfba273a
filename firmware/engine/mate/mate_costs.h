// What each event of the mate solver costs on the Cortex-M4, in cycles.
// Measured, and written here, by scripts/calibrate.sh.
#pragma once

#define MATE_COST_PLAY 661
#define MATE_COST_GENERATE 1047
#define MATE_COST_SORT 108
#define MATE_COST_TEST 572
#define MATE_COST_PROBE 1309
#define MATE_COST_CLEAR 7
