// The conversion between ticks and nanoseconds, against plain division.
#include "chip_time.h"
#include "seeded.h"
#include "suite.h"
#include "virtual_time.h"

#include <inttypes.h>

#define CHANGED_TICK 12345
#define CHANGED_AT 678
#define TENTH (SECOND / TICKS_PER_CYCLE)

// Whole tenths of a second are exact, and what is left of one is small enough to be divided.
static void check(const struct chip_time *time, uint64_t tenths, uint64_t ticks, uint64_t passed)
{
    uint64_t hz = time->hz;
    uint64_t first_tick = CHANGED_TICK + tenths * hz;
    int64_t start = CHANGED_AT + (int64_t)tenths * TENTH;
    int64_t moment = start + (int64_t)((ticks * TENTH + hz - 1) / hz);
    uint64_t tick = first_tick + passed * hz / TENTH;
    if (chip_time_of(time, first_tick + ticks) != moment ||
        chip_tick_at(time, start + (int64_t)passed) != tick) {
        ck_abort_msg("%" PRIu64 " Hz, after %" PRIu64 " tenths of a second", hz, tenths);
    }
}

START_TEST(ticks_and_nanoseconds_are_converted_exactly_for_years)
{
    static const uint64_t speeds[] = {1000, 16133333, 18000000, 168000000, CHIP_FASTEST_HZ};
    struct seeded dice = seeded_stream(1, 0);
    for (size_t i = 0; i < sizeof speeds / sizeof speeds[0]; i++) {
        struct chip_time time = {0};
        chip_time_set_speed(&time, speeds[i], CHANGED_TICK, CHANGED_AT);
        for (int round = 0; round < 20000; round++) {
            uint64_t tenths = (uint64_t)seeded_between(&dice, 0, INT32_MAX / 2) >> round % 31;
            check(&time, tenths, 0, 0);
            check(&time, tenths, speeds[i] - 1, TENTH - 1);
            check(&time, tenths, (uint64_t)seeded_between(&dice, 0, (int32_t)speeds[i]),
                  (uint64_t)seeded_between(&dice, 0, TENTH));
        }
    }
}
END_TEST

TEST_MAIN(ticks_and_nanoseconds_are_converted_exactly_for_years)
