#include "voltage_log.h"

#include <string.h>

#define SAMPLE_INTERVAL (250 * MILLISECOND) // at 1x

static void append(struct voltage_log *log, struct voltage_sample sample)
{
    if (log->count == VOLTAGE_LOG_SAMPLES) {
        log->count--;
        memmove(&log->samples[0], &log->samples[1], log->count * sizeof sample);
    }
    log->samples[log->count++] = sample;
}

void voltage_log_observe(struct voltage_log *log, const struct board *board, uint32_t time_scale)
{
    struct voltage_sample present = {board->now,
                                     supply_cell_microvolts(&board->supply, board->now)};
    struct voltage_sample *newest = log->count > 0 ? &log->samples[log->count - 1] : NULL;
    if (newest == NULL ||
        present.time - newest->time >= SAMPLE_INTERVAL * (time_scale > 1 ? time_scale : 1)) {
        append(log, present);
    } else if (present.microvolts < newest->microvolts) {
        newest->microvolts = present.microvolts;
    }
}

void voltage_log_rewind(struct voltage_log *log, int64_t time)
{
    while (log->count > 0 && log->samples[log->count - 1].time > time) {
        log->count--;
    }
}
