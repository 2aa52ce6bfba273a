// A copy of a whole device that runs a flash image: board, chip, CPU and follower. From it, the
// same inputs give the same run again. The built-in firmware lives on a thread's stack, and has
// none.
#pragma once

#include "device.h"

#include <stddef.h>

struct device_snapshot;

// Between the driver's calls, in a `pace` hook, or at a tracer's stop.
struct device_snapshot *device_snapshot_take(const struct device *device);

// Between the driver's calls, into any device of the same firmware. Its observers stay and are not
// told, its incidents are forgotten, and no tap is under way.
void device_snapshot_restore(struct device *device, const struct device_snapshot *snapshot);

void device_snapshot_free(struct device_snapshot *snapshot);
size_t device_snapshot_bytes(const struct device_snapshot *snapshot);

// A second device of the same image, to restore snapshots into. It has no follower of its own.
struct device *device_create_twin(const struct device *device);
