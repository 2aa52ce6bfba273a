#include "slicer.h"

#include "duration.h"
#include "host_clock.h"

#include <string.h>

#define LONGEST_RANDOM_SLICE (40 * MILLISECOND)
#define PACED_SLICE (10 * MILLISECOND) // of the host's time

bool slicer_parse(const char *text, struct slicer *slicer, struct problem *problem)
{
    slicer->length = LONGEST_RANDOM_SLICE;
    slicer->at_random = strcmp(text, "random") == 0;
    return slicer->at_random ||
           (duration_parse(text, &slicer->length, problem) && slicer->length > 0) ||
           FAIL(problem, "--slice takes a duration such as 16ms, or 'random', not '%s'", text);
}

static bool cut_slice(void *context, const struct device *device, int64_t *until)
{
    struct slicer *slicer = context;
    int64_t length = slicer->length > 0 ? slicer->length : PACED_SLICE * slicer->speed;
    if (slicer->at_random) {
        length = seeded_between(&slicer->random, 1, (int32_t)length);
    }
    if (slicer->speed > 0) {
        host_clock_sleep_until(slicer->started_at + device_now(device) / slicer->speed);
    }
    *until = time_earlier(*until, device_now(device) + length);
    return true;
}

void slicer_attach(struct slicer *slicer, struct device *device)
{
    if (slicer->length > 0 || slicer->speed > 0) {
        slicer->started_at = host_clock_now();
        slicer->random = seeded_stream((uint32_t)slicer->started_at, 0);
        slicer->observer = (struct device_observer){.context = slicer, .pace = cut_slice};
        device_add_observer(device, &slicer->observer);
    }
}
