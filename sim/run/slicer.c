#include "slicer.h"

#include "duration.h"

#include <string.h>
#include <time.h>

#define LONGEST_RANDOM_SLICE (40 * MILLISECOND)

bool slicer_parse(const char *text, struct slicer *slicer, struct problem *problem)
{
    *slicer = (struct slicer){.length = LONGEST_RANDOM_SLICE};
    slicer->at_random = strcmp(text, "random") == 0;
    return slicer->at_random ||
           (duration_parse(text, &slicer->length, problem) && slicer->length > 0) ||
           FAIL(problem, "--slice takes a duration such as 16ms, or 'random', not '%s'", text);
}

static bool cut_slice(void *context, struct device *device, int64_t *until)
{
    struct slicer *slicer = context;
    int64_t length = slicer->length;
    if (slicer->at_random) {
        length = seeded_between(&slicer->random, 1, (int32_t)length);
    }
    *until = time_earlier(*until, device_now(device) + length);
    return true;
}

void slicer_attach(struct slicer *slicer, struct device *device)
{
    if (slicer->length > 0) {
        struct timespec now;
        clock_gettime(CLOCK_REALTIME, &now);
        slicer->random = seeded_stream((uint32_t)now.tv_sec, (uint32_t)now.tv_nsec);
        slicer->observer = (struct device_observer){.context = slicer, .pace = cut_slice};
        device_add_observer(device, &slicer->observer);
    }
}
