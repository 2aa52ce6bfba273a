#include "voltage_log.h"

#define SAMPLE_INTERVAL (250 * MILLISECOND) // at 1x

void voltage_log_observe(struct voltage_log *log, const struct board *board, uint32_t speed)
{
    struct voltage_sample present = {board->now,
                                     supply_cell_microvolts(&board->supply, board->now)};
    struct voltage_sample *newest =
        &log->ring[(log->taken + VOLTAGE_LOG_SAMPLES - 1) % VOLTAGE_LOG_SAMPLES];
    if (log->taken == 0 ||
        present.time - newest->time >= SAMPLE_INTERVAL * (speed > 1 ? speed : 1)) {
        log->ring[log->taken++ % VOLTAGE_LOG_SAMPLES] = present;
    } else if (present.microvolts < newest->microvolts) {
        newest->microvolts = present.microvolts;
    }
}

size_t voltage_log_count(const struct voltage_log *log)
{
    return log->taken < VOLTAGE_LOG_SAMPLES ? log->taken : VOLTAGE_LOG_SAMPLES;
}

struct voltage_sample voltage_log_sample(const struct voltage_log *log, size_t index)
{
    return log->ring[(log->taken - voltage_log_count(log) + index) % VOLTAGE_LOG_SAMPLES];
}
