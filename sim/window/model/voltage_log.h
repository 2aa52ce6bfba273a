// The recent past of the cell voltage, for the bench's plot. Start with a zeroed struct.
#pragma once

#include "board.h"

#include <stddef.h>

#define VOLTAGE_LOG_SAMPLES 240

struct voltage_sample {
    int64_t time;
    int32_t microvolts; // the lowest seen until the next sample, so that no dip is lost
};

struct voltage_log {
    struct voltage_sample samples[VOLTAGE_LOG_SAMPLES]; // the oldest first
    size_t count;
};

// Call it often. The faster the device runs, the more of its time a sample stands for.
void voltage_log_observe(struct voltage_log *log, const struct board *board, uint32_t time_scale);

// Forgets the samples after this time.
void voltage_log_rewind(struct voltage_log *log, int64_t time);
