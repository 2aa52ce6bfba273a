// A firmware for measuring. It runs on the native HAL and, as workload.bin, on the chip.
//
// It does the one job that it finds in the backup RAM. The green LED is lit while it works. Each
// time that it goes out, a line on the serial port says what was done meanwhile:
//
//     work N N N...       the events so far, in the order of their enum
//     result MOVE N       the move found, as a number, and the nodes or the moves to mate
//     NAME N              so many units of the HAL's work
//
// The last line is "end".
#pragma once

#include <stdint.h>

#define RACE_MHZ 168
#define WORKLOAD_MHZ 8 // the serial line costs the fewest instructions at the slowest clock

enum job_kind {
    JOB_SEARCH,
    JOB_RACE, // a search that never touches the HAL
    JOB_MATE,
    JOB_HAL,
    JOB_KIND_COUNT,
};

// Bytes only, so that it is the same on both processors.
struct job {
    uint8_t kind;
    uint8_t depth;
    char fen[96];
};
