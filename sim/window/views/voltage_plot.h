// The bench's plot of the cell voltage against the firmware's three thresholds.
#pragma once

#include "voltage_log.h"
#include "widgets.h"

// The plot shows all that the slider can set.
#define BENCH_LOWEST_VOLTS 0.8F
#define BENCH_HIGHEST_VOLTS 1.5F

static inline float to_volts(int32_t microvolts)
{
    return (float)microvolts / 1e6F;
}

void voltage_plot_draw(struct gui *gui, struct box box, const struct voltage_log *log,
                       const struct board *board);
