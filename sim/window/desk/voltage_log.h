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
    struct voltage_sample ring[VOLTAGE_LOG_SAMPLES];
    size_t taken;
};

// Call it often. The faster the device runs, the more of its time a sample stands for.
void voltage_log_observe(struct voltage_log *log, const struct board *board, uint32_t speed);

size_t voltage_log_count(const struct voltage_log *log);

// Index 0 is the oldest.
struct voltage_sample voltage_log_sample(const struct voltage_log *log, size_t index);
