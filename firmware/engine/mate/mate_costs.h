// What each event of the mate solver costs on the Cortex-M4, in cycles.
// Measured, and written here, by scripts/calibrate.sh.
#pragma once

#define MATE_COST_PLAY 720
#define MATE_COST_GENERATE 902
#define MATE_COST_SORT 110
#define MATE_COST_TEST 610
#define MATE_COST_PROBE 1533
#define MATE_COST_CLEAR 7
