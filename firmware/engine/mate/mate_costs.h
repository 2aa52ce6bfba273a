// What each event of the mate solver costs on the Cortex-M4, in cycles. These are estimates.
#pragma once

#define MATE_COST_PLAY 600
#define MATE_COST_GENERATE 1300
#define MATE_COST_SORT 45
#define MATE_COST_TEST 400
#define MATE_COST_PROBE 250
#define MATE_COST_CLEAR 8
