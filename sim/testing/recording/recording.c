#include "recording.h"

#include "allocation.h"

void recording_add(struct recording *recording, int64_t time, const struct board_input *input)
{
    recording->inputs = allocate_room(recording->inputs, &recording->capacity, recording->count + 1,
                                      sizeof *recording->inputs);
    recording->inputs[recording->count++] = (struct timed_input){time, *input};
}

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
