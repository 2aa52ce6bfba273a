#include "recording.h"

bool recording_replay(const struct recording *recording, size_t count, int64_t until,
                      struct device *device)
{
    for (size_t i = 0; i < count; i++) {
        if (!device_run_to(device, recording->inputs[i].time)) {
            return false;
        }
        device_apply(device, &recording->inputs[i].input);
    }
    return device_run_to(device, until);
}
